import { expect, it, vi } from 'vitest';
import { MinesweeperController } from '../../src/index.ts';
import { modelOf, SIGNS } from '../../tests/boards.ts';
import { viewContract } from '../../tests/view/contract.ts';
import { SYMBOLS, SymbolView } from './starter/SymbolView.ts';

function attach(model, controller = new MinesweeperController(model)) {
  const parent = document.createElement('div');
  const view = new SymbolView(model, controller, parent);
  const root = parent.firstElementChild;
  const sign = ({ textContent }) =>
    SIGNS[Object.keys(SYMBOLS).find((look) => SYMBOLS[look] === textContent)] ?? textContent;
  const picture = () => [...root.querySelectorAll('.row')].map((row) => [...row.children].map(sign).join('')).join(' ');
  return { view, parent, picture, text: () => root.textContent };
}

function drawn(model) {
  const { view, picture } = attach(model);
  view.syncWithModel();
  return picture();
}

it('shows each cell as the model says it looks', () => {
  const [flagged, opened] = [modelOf('*.. ...'), modelOf('*.. ... ... ..*')];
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
  const { text } = attach(model);
  model.openCell(0, 0);
  expect(text(), "TODO 4: this.#model.status is 'lost' after a loss").toContain('You lost');
  model.retry();
  model.openCell(0, 1);
  expect(text(), "TODO 4: this.#model.status is 'won' after a win").toContain('You won');
});

// The very checks that the game's own views pass.
viewContract('SymbolView', attach);

it('leaves the page when disposed', () => {
  const { view, parent } = attach(modelOf('*..'));
  view.dispose();
  expect(parent.children.length, 'TODO 5: an element takes itself off the page with remove()').toBe(0);
});

it('passes a click on to the controller, and changes nothing itself', () => {
  const controller = { onLeftClick: vi.fn() };
  const { parent, picture } = attach(modelOf('*.. ...'), controller);
  parent.querySelectorAll('button')[5]?.click();
  expect(
    controller.onLeftClick.mock.calls,
    "TODO 6: on 'click', call the controller's onLeftClick(row, column)",
  ).toEqual([[1, 2]]);
  expect(picture(), 'this controller told the model nothing, so the board must not change').toBe('### ###');
});
