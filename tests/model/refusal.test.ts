import { expect, it } from 'vitest';
import { MinesweeperController, MinesweeperModel } from '../../src/index.ts';
import { BOARD_A, modelOf, pictureOf } from '../boards.ts';

it.each([
  ['open', 9, 0, 'offBoard'],
  ['mark', 0.5, 0, 'offBoard'],
  ['open', 0, 0, 'flagged'],
  ['open', 0, 1, 'alreadyOpen'],
  ['mark', 0, 1, 'alreadyOpen'],
  ['chord', 3, 3, 'notOpen'],
  ['chord', 0, 2, 'flagCount'],
  ['chord', 0, 1, 'nothingLeft'],
  ['chord', 1, 1, undefined],
  ['mark', 0, 0, undefined],
  ['open', 3, 3, undefined],
])('%s at %d, %d: %s', (kind, row, column, refusal) => {
  const model = modelOf(BOARD_A);
  model.nextCellMark(0, 0);
  model.openCell(0, 1);
  model.chord(0, 1);
  expect(model.refusal({ kind, row, column })).toBe(refusal);
});

it('every move is refused once the game has ended', () => {
  const model = modelOf(BOARD_A);
  model.openCell(0, 0);
  expect(['open', 'mark', 'chord'].map((kind) => model.refusal({ kind, row: 1, column: 1 }))).toEqual(
    Array(3).fill('ended'),
  );
});

it('a row and a column given as text make no move, and have no distant neighbours', () => {
  const model = new MinesweeperModel();
  const controller = new MinesweeperController(model);
  controller.onLeftClick('1', '1');
  controller.onRightClick('1', 1);
  expect([model.status, model.minesLeft, model.getCellNeighbours('1', '1').length]).toEqual(['ready', 15, 8]);
  expect(model.refusal({ kind: 'chord', row: '1', column: '1' })).toBe('offBoard');
});

it('a chord on an empty cell opens what a flag once kept from the flood', () => {
  const model = modelOf('..... ..... ....*');
  model.nextCellMark(0, 0);
  model.openCell(0, 2);
  model.nextCellMark(0, 0);
  model.chord(0, 1);
  expect(pictureOf(model)).toBe('..... ...11 ...1F');
});

it('an option given as undefined has its default', () => {
  const unset = { placeMines: undefined, safeNeighbours: undefined, questionMarks: undefined, random: undefined };
  const model = new MinesweeperModel(unset);
  model.startGame(5, 5, 16);
  model.openCell(2, 2);
  expect([model.status, model.options]).toMatchObject(['won', { safeNeighbours: true, questionMarks: true }]);
});
