import { expect, it, rightClick, spy } from '../checking.js';
import { itPlaysLikeTheSolution } from '../comparing.js';
import { ButtonView as SolvedButtonView } from './solution/ButtonView.ts';
import { ConsoleView as SolvedConsoleView } from './solution/ConsoleView.ts';
import { Controller as SolvedController } from './solution/Controller.ts';
import { Model as SolvedModel } from './solution/Model.ts';
import { ButtonView } from './starter/ButtonView.ts';
import { ConsoleView } from './starter/ConsoleView.ts';
import { Controller } from './starter/Controller.ts';
import { Model } from './starter/Model.ts';

/** A game whose third cell is a mine, with a flag on it. */
function flaggedMine() {
  const model = new Model('..*..');
  const controller = new Controller(model);
  const parent = document.createElement('div');
  new ButtonView(model, controller, parent);
  const consoleView = new ConsoleView(model, controller, () => {});
  model.toggleFlag(2);
  return { model, consoleView, button: parent.querySelectorAll('button')[2] };
}

it('a flag protects its cell from the mouse', () => {
  const { model, button } = flaggedMine();
  button.click();
  expect(
    model.lost ? 'a lost game' : 'no change',
    'nothing guards the flag now: Model.open is the place for that',
  ).toBe('no change');
});

it('a flag protects its cell from the console', () => {
  const { model, consoleView } = flaggedMine();
  consoleView.type('open 3');
  expect(
    model.lost ? 'a lost game' : 'no change',
    'the mouse is safe and the console is not: find the line in ButtonView.ts that protects the mouse',
  ).toBe('no change');
});

it('a flag protects its cell from any view that is yet to be written', () => {
  const { model } = flaggedMine();
  model.open(2);
  expect(
    model.lost ? 'a lost game' : 'no change',
    'a guard in a view or the controller can be walked around: Model.open itself must refuse',
  ).toBe('no change');
});

it('a refused move is not announced', () => {
  const { model } = flaggedMine();
  const listener = spy();
  model.subscribe(listener);
  model.open(2);
  expect(listener.calls.length, 'nothing changed, so Model.open should return before it announces').toBe(0);
});

it('a cell opens once its flag is off', () => {
  const { model, button } = flaggedMine();
  model.toggleFlag(2);
  button.click();
  expect(model.lost, 'only a flagged cell is protected, whether or not it hides a mine').toBe(true);
});

it('the rule is in one place only', () => {
  const { model, button, consoleView } = flaggedMine();
  const open = spy();
  model.open = open;
  button.click();
  expect(
    open.calls.length,
    'leave no guard in ButtonView.ts or Controller.ts: every click should reach the model (this counts calls of open)',
  ).toBe(1);
  consoleView.type('open 3');
  expect(open.calls.length, 'leave no guard in ConsoleView.ts: every command should reach the model').toBe(2);
});

itPlaysLikeTheSolution({
  hint: 'only the rule about flags moves; every other rule stays as it was (these cells count from 1)',
  yours: { Model, Controller, ButtonView, ConsoleView },
  solution: {
    Model: SolvedModel,
    Controller: SolvedController,
    ButtonView: SolvedButtonView,
    ConsoleView: SolvedConsoleView,
  },
  gameCount: 100,
  maxRows: 1,
  movesAt: (_, index) => [
    ['click', index + 1],
    ['rightClick', index + 1],
    ['type', `open ${index + 1}`],
    ['type', `flag ${index + 1}`],
    ['type', 'open 9'],
  ],
  start(parts, [row]) {
    const model = new parts.Model(row);
    const controller = new parts.Controller(model);
    const parent = document.createElement('div');
    const write = spy();
    new parts.ButtonView(model, controller, parent);
    const consoleView = new parts.ConsoleView(model, controller, write);
    return {
      click: (number) => parent.children[number - 1].click(),
      rightClick: (number) => rightClick(parent.children[number - 1]),
      type: (line) => consoleView.type(line),
      look: () => `${write.calls.at(-1)}; buttons ${parent.textContent}; drawn ${write.calls.length} times`,
    };
  },
});
