import { expect, it, vi } from 'vitest';
import { MinesweeperController } from '../../src/index.ts';
import { modelOf, SIGNS } from '../../tests/boards.ts';
import { viewContract } from '../../tests/view/contract.ts';
import { EMOJI, EmojiView } from './starter/EmojiView.ts';

function attach(model, controller = new MinesweeperController(model)) {
  const parent = document.createElement('div');
  const view = new EmojiView(model, controller, parent);
  const root = parent.firstElementChild;
  const sign = ({ textContent }) =>
    SIGNS[Object.keys(EMOJI).find((look) => EMOJI[look] === textContent)] ?? textContent;
  const picture = () => [...root.querySelectorAll('.row')].map((row) => [...row.children].map(sign).join('')).join(' ');
  return { view, parent, picture, text: () => root.textContent };
}

it('shows each cell as the model says it looks', () => {
  const model = modelOf('*.. ... ... ..*');
  const { view, picture } = attach(model);
  model.nextCellMark(0, 0);
  view.syncWithModel();
  expect(picture(), 'TODO 1: this.#model.getCellLook(cell.row, cell.column) gives a key of EMOJI').toBe(
    'F## ### ### ###',
  );
  model.openCell(0, 2);
  view.syncWithModel();
  expect(picture(), "TODO 1: when the look is 'opened' and cell.counter is above 0, show String(cell.counter)").toBe(
    'F1. #1. #11 ###',
  );
});

// The very checks that the game's own views pass.
viewContract('EmojiView', attach);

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
