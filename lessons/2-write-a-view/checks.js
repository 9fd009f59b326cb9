import { MinesweeperController } from '../../src/index.ts';
import { viewContract } from '../../src/library/testing.ts';
import { modelOf, SIGNS } from '../boards.js';
import { expect, it, rightClick, spy } from '../checking.js';
import { itPlaysLikeTheSolution } from '../comparing.js';
import * as solution from './solution/SymbolView.ts';
import { SYMBOLS, SymbolView } from './starter/SymbolView.ts';

const yours = { SYMBOLS, SymbolView };

function attach(model, controller = new MinesweeperController(model), parts = yours) {
  const parent = document.createElement('div');
  const view = new parts.SymbolView(model, controller, parent);
  const root = parent.firstElementChild;
  const sign = ({ textContent }) =>
    SIGNS[Object.keys(SIGNS).find((look) => parts.SYMBOLS[look] === textContent)] ?? textContent;
  const picture = () => [...root.querySelectorAll('.row')].map((row) => [...row.children].map(sign).join('')).join(' ');
  return { view, parent, picture, text: () => root.textContent };
}

/** Either action will do for a click. */
function clickSpy() {
  const click = spy();
  return { onLeftClick: click, onOpen: click };
}

function drawn(model) {
  const { view, picture } = attach(model);
  view.syncWithModel();
  return picture();
}

it('makes no move by drawing', () => {
  const controller = { onLeftClick: spy(), onOpen: spy(), onRightClick: spy() };
  attach(modelOf('*.. ...'), controller).view.syncWithModel();
  for (const action of Object.values(controller)) {
    action.expectNoCall('TODO 6: this calls the controller at once; addEventListener needs a function, () => …');
  }
});

it('shows each cell as the model says it looks', () => {
  const flagged = modelOf('*.. ...');
  const opened = modelOf('*.. ... ... ..*');
  flagged.nextCellMark(0, 0);
  expect(drawn(flagged), 'TODO 1: this.#model.getCellLook(cell.row, cell.column) gives a key of SYMBOLS').toBe(
    'F## ###',
  );
  opened.openCell(0, 2);
  expect(
    drawn(opened),
    "TODO 1: when the look is 'opened' and cell.counter is above 0, show String(cell.counter)",
  ).toBe('#1. #1. #11 ###');
});

it('draws itself, and again after a move', () => {
  const model = modelOf('*.. ...');
  const { picture } = attach(model);
  expect(picture(), 'TODO 2: the constructor calls this.syncWithModel()').toBe('### ###');
  expect(
    () => model.nextCellMark(0, 0),
    'TODO 3: subscribe an arrow function, since a method passed by itself loses its "this"',
  ).not.toThrow();
  expect(picture(), 'TODO 3: give model.subscribe a function that calls this.syncWithModel()').toBe('F## ###');
});

it('says how the game ended', () => {
  const model = modelOf('*.');
  const { parent, text } = attach(model);
  model.openCell(0, 0);
  expect(text(), "TODO 4: this.#model.status is 'lost' after a loss").toContain('You lost');
  model.retry();
  expect(
    parent.querySelector('[role=status]')?.textContent ?? '',
    "TODO 4: in a game that has not ended, the message is '' again",
  ).toBe('');
  model.openCell(0, 1);
  expect(text(), "TODO 4: this.#model.status is 'won' after a win").toContain('You won');
});

// The very checks that the game's own views pass.
const contract = viewContract((session) => {
  const { view, picture, text } = attach(session.model, session.actions);
  return { picture, text, dispose: () => view.dispose(), syncWithModel: () => view.syncWithModel() };
});
for (const { name, run } of contract) it(name, run);

it('leaves the page when disposed', () => {
  const { view, parent } = attach(modelOf('*..'));
  view.dispose();
  expect(parent.children.length, 'TODO 5: an element takes itself off the page with remove()').toBe(0);
});

it('passes a click on to the controller, and changes nothing itself', () => {
  const controller = clickSpy();
  const { parent, picture } = attach(modelOf('*.. ...'), controller);
  parent.querySelectorAll('button')[5]?.click();
  expect(controller.onLeftClick.calls, "TODO 6: on 'click', call the controller's onLeftClick(row, column)").toEqual([
    [1, 2],
  ]);
  expect(picture(), 'this controller told the model nothing, so the board must not change').toBe('### ###');
});

it('holds no rule', () => {
  const model = modelOf('*.. ..*');
  const controller = clickSpy();
  const { parent } = attach(model, controller);
  const click = (index) => parent.querySelectorAll('button')[index].click();
  model.nextCellMark(0, 0);
  model.openCell(0, 1);
  [0, 1].forEach(click);
  model.openCell(1, 2);
  click(3);
  expect(
    controller.onLeftClick.calls,
    'that is the mistake of exercise 1: pass on every click, on a flag, on a digit or after the end, and let the model refuse',
  ).toEqual([
    [0, 0],
    [0, 1],
    [1, 0],
  ]);
});

itPlaysLikeTheSolution({
  hint: 'after every move, the board and the message show the model as it is now',
  yours,
  solution,
  gameCount: 60,
  movesAt: (row, column) => [['click', row, column], ['click', row, column], ['rightClick', row, column], ['retry']],
  start(parts, rows) {
    const model = modelOf(rows.join(' '));
    const controller = new MinesweeperController(model);
    // A view may pass a click on as either action, so here they mean the same.
    controller.onLeftClick = controller.onOpen;
    const { parent, picture, text } = attach(model, controller, parts);
    const buttonAt = (row, column) => parent.querySelectorAll('.row')[row].children[column];
    return {
      click: (row, column) => buttonAt(row, column).click(),
      rightClick: (row, column) => rightClick(buttonAt(row, column)),
      retry: () => model.retry(),
      look: () => [picture(), ...(text().match(/You (won|lost)/g) ?? [])].join(' '),
    };
  },
});
