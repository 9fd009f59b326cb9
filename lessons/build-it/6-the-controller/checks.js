import { expect, it, recorder, rightClick, runMain, spy } from '../../checking.js';
import { itPlaysLikeTheSolution } from '../../comparing.js';
import { pictureOf } from '../small.js';
import { Controller as Solution } from './solution/Controller.js';
import { Controller } from './starter/Controller.js';
import { Model } from './starter/Model.js';

/** The commands that a gesture gives a model, all of whose cells have flags. */
function commandsOf(gesture, status) {
  const cell = { state: 'flagged', open: spy(), toggleFlag: spy() };
  const model = { status, getCell: () => cell, ...recorder('openCell', 'toggleFlag', 'restart') };
  new Controller(model)[gesture](1, 2);
  for (const method of [cell.open, cell.toggleFlag])
    method.expectNoCall('this goes behind the model’s back, so nothing is announced: use the model’s own command');
  return model.takeCalls();
}

it('a right click means "flag"', () => {
  expect(commandsOf('onRightClick', 'playing'), 'TODO 1: call this.model.toggleFlag with the row and the column').toBe(
    'toggleFlag(1, 2)',
  );
});

it('a left click means "open", and the rules are left to the model', () => {
  expect(
    commandsOf('onLeftClick', 'playing'),
    'TODO 2: call this.model.openCell, whatever the cell’s state: the model refuses what it must',
  ).toBe('openCell(1, 2)');
});

it('after the end, it means "play again"', () => {
  expect(
    commandsOf('onLeftClick', 'lost'),
    'TODO 2: once the game is over, call this.model.restart() and nothing else',
  ).toBe('restart()');
  expect(commandsOf('onLeftClick', 'won'), "TODO 2: a game is over when its status is anything but 'playing'").toBe(
    'restart()',
  );
});

it('the parts are wired together', () => {
  const buttons = runMain().querySelectorAll('.row button');
  expect(`${buttons.length} buttons`, 'TODO 3: in main.js, make one View of the model, in document.body').toBe(
    '20 buttons',
  );
  buttons[1].click();
  rightClick(buttons[0]);
  expect(
    [buttons[0].className, buttons[1].className],
    'TODO 3: the controller and the view must share one model',
  ).toEqual(['flagged', 'opened']);
});

itPlaysLikeTheSolution({
  hint: 'a left click opens, or restarts a game that was already over; a right click only ever toggles a flag',
  yours: Controller,
  solution: Solution,
  movesAt: (row, column) => ['onLeftClick', 'onLeftClick', 'onRightClick'].map((name) => [name, row, column]),
  start(AnyController, rows) {
    const model = new Model(rows);
    const controller = new AnyController(model);
    const heard = [];
    model.subscribe(({ kind }) => heard.push(kind));
    return {
      onLeftClick: (row, column) => controller.onLeftClick(row, column),
      onRightClick: (row, column) => controller.onRightClick(row, column),
      look: () => `${pictureOf(model)}, announced: ${heard.splice(0).join(', ') || 'nothing'}`,
    };
  },
});
