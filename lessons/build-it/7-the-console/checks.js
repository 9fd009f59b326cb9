import { expect, it, recorder, sourceOf, spy } from '../../checking.js';
import { itPlaysLikeTheSolution } from '../../comparing.js';
import { commandsAt, commandsOf, pictureOf, ROWS } from '../small.js';
import { ConsoleView as Solution } from './solution/ConsoleView.js';
import { ConsoleView } from './starter/ConsoleView.js';
import { Model } from './starter/Model.js';

function shown() {
  const model = new Model(ROWS);
  const write = spy();
  const controller = { onLeftClick: spy(), onRightClick: spy() };
  const view = new ConsoleView(model, controller, write);
  return { model, view, controller, text: () => write.calls.at(-1)?.[0].replaceAll('\n', ' ') ?? '' };
}

it('gives each cell its sign', () => {
  const { model, view, text } = shown();
  model.openCell(0, 3);
  model.toggleFlag(1, 0);
  model.openCell(0, 0);
  view.syncWithModel();
  expect(text(), 'TODO 1: ask about the state first, then about a mine, then about the counter').toBe('*1.. F111 ####');
});

it('gives no mine away', () => {
  const { model, view, text } = shown();
  model.toggleFlag(0, 0);
  view.syncWithModel();
  expect(text(), 'TODO 1: a flag must not give away what is under it, so ask about the state first').toBe(
    'F### #### ####',
  );
});

it('draws at once, and whoever changes the model', () => {
  const { model, text } = shown();
  expect(text(), 'TODO 2: the constructor ends with this.syncWithModel()').toBe('#### #### ####');
  model.openCell(0, 1);
  expect(text(), 'TODO 2: subscribe, or a move on the buttons will not show here').toBe('#1## #### ####');
});

it('passes typed moves on to the controller', () => {
  const { model, view, controller } = shown();
  model.toggleFlag(0, 1);
  view.type('open 1 2');
  view.type('flag 3 4');
  expect(pictureOf(model), 'a view gives the model no command: that is for the controller').toBe('#F## #### ####');
  expect(
    controller.onLeftClick.calls,
    'TODO 3: pass on every "open", counted from 0; whether it is allowed is for the model',
  ).toEqual([[0, 1]]);
  expect(controller.onRightClick.calls, 'TODO 3: "flag" is onRightClick, counted from 0').toEqual([[2, 3]]);
});

it('needs no buttons', () => {
  const [word = ''] = sourceOf('ConsoleView.js').match(/\b(document|button)s?\b/) ?? [];
  expect(word, 'all that this view needs is in the model').toBe('');
});

itPlaysLikeTheSolution({
  hint: 'the console shows the model as it is now, and passes on "open" and "flag", and no other word',
  yours: ConsoleView,
  solution: Solution,
  movesAt: (row, column) => [
    ...commandsAt(row, column),
    ...['open', 'flag', 'jump'].map((word) => ['type', `${word} ${row + 1} ${column + 1}`]),
  ],
  start(AnyView, rows) {
    const model = new Model(rows);
    const controller = recorder('onLeftClick', 'onRightClick');
    const write = spy();
    const view = new AnyView(model, controller, write);
    // A student may answer an unknown word with a message, so only the boards count.
    const board = () => write.calls.findLast(([text]) => !/[a-z]{2}/.test(text))?.[0].replaceAll('\n', ' ');
    return {
      ...commandsOf(model),
      type: (line) => view.type(line),
      look: () => `${board()} ${controller.takeCalls()}`.trim(),
    };
  },
});
