import { expect, fail, it, recorder, rightClick, spy } from '../../checking.js';
import { itPlaysLikeTheSolution } from '../../comparing.js';
import { commandsAt, commandsOf, pictureOf, ROWS } from '../small.js';
import { View as Solution } from './solution/View.js';
import { Model } from './starter/Model.js';
import { View } from './starter/View.js';

function shown(model = new Model(ROWS)) {
  const parent = document.createElement('div');
  const controller = { onLeftClick: spy(), onRightClick: spy() };
  const view = new View(model, controller, parent);
  controller.onLeftClick.expectNoCall(
    'TODO 3: this calls the controller at once; addEventListener needs a function, () => …',
  );
  const buttons = [...parent.querySelectorAll('button')];
  return { model, view, controller, buttons, texts: () => buttons.slice(0, 4).map((button) => button.textContent) };
}

it('gives each cell its text', () => {
  const { view } = shown();
  const textOf = (state, mined, counter) => String(view.textOf({ state, mined, counter }));
  expect(textOf('opened', false, 2), 'TODO 1: an opened safe cell shows its counter').toBe('2');
  expect(textOf('opened', false, 0), "TODO 1: a counter of 0 shows nothing, ''").toBe('');
  expect(textOf('opened', true, 1), "TODO 1: an opened mine shows '*'").toBe('*');
  expect(textOf('closed', true, 0) + textOf('closed', false, 2), 'TODO 1: a closed cell must give nothing away').toBe(
    '',
  );
  // The student may change FLAG, to anything that no other cell shows.
  const flag = textOf('flagged', false, 0);
  if (flag === 'FLAG') fail('TODO 1: FLAG is the name of a constant, so it takes no quotes', flag, '⚑');
  expect(/^([\d*]?|undefined|null)$/.test(flag) ? flag : 'FLAG', 'TODO 1: a flagged cell shows FLAG').toBe('FLAG');
  expect(
    [textOf('flagged', true, 0), textOf('flagged', false, 2)],
    'TODO 1: a flag must not give away what is under it, so ask about the state first',
  ).toEqual([flag, flag]);
});

it('draws a game that is already under way', () => {
  const model = new Model(ROWS);
  model.openCell(0, 1);
  expect(shown(model).texts(), 'TODO 2: the constructor ends with this.syncWithModel()').toEqual(['', '1', '', '']);
});

it('draws again whoever changes the model', () => {
  const { model, texts } = shown();
  expect(() => model.openCell(0, 1), 'TODO 2: subscribe an arrow function, () => this.syncWithModel()').not.toThrow();
  expect(texts(), 'TODO 2: subscribe, so that the model has the view draw after every change').toEqual([
    '',
    '1',
    '',
    '',
  ]);
});

it('passes a click on, and changes nothing itself', () => {
  const { model, controller, buttons } = shown();
  buttons[6].click();
  expect(pictureOf(model), 'a view gives the model no command: that is for the controller').toBe('#### #### ####');
  expect(
    controller.onLeftClick.calls,
    "TODO 3: on 'click', call controller.onLeftClick with the cell's row and column",
  ).toEqual([[1, 2]]);
});

it('holds no rule', () => {
  const { model, controller, buttons } = shown();
  model.toggleFlag(0, 1);
  buttons[1].click();
  model.openCell(0, 0);
  buttons[2].click();
  expect(
    controller.onLeftClick.calls.length,
    'pass on every click, even on a flag or after the end: the model refuses what it must',
  ).toBe(2);
});

itPlaysLikeTheSolution({
  hint: 'the buttons show the model as it is now (_ is an empty one), and each click goes to the controller once',
  yours: View,
  solution: Solution,
  gameCount: 100,
  movesAt: (row, column) => [...commandsAt(row, column), ['click', row, column], ['rightClick', row, column]],
  start(AnyView, rows) {
    const model = new Model(rows);
    const parent = document.createElement('div');
    const controller = recorder('onLeftClick', 'onRightClick');
    const view = new AnyView(model, controller, parent);
    const flag = String(view.textOf({ state: 'flagged', mined: false, counter: 0 }));
    const signOf = ({ textContent }) => (textContent === flag ? 'F' : textContent || '_');
    const buttons = () => [...parent.querySelectorAll('.row')].map((line) => [...line.children]);
    const picture = () => buttons().map((line) => line.map(signOf).join(''));
    const ending = () => parent.textContent.match(/You (won|lost)/)?.[0];
    return {
      ...commandsOf(model),
      click: (row, column) => buttons()[row][column].click(),
      rightClick: (row, column) => rightClick(buttons()[row][column]),
      look: () => [...picture(), ending(), controller.takeCalls()].filter(Boolean).join(' '),
    };
  },
});
