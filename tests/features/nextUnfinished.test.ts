import { expect, it } from 'vitest';
import { MinesweeperModel } from '../../src/index.ts';
import { nextUnfinished } from '../../src/library/session.ts';
import { layoutOf, modelOf } from '../boards.ts';

const at = (column) => ({ row: 0, column });

function opened(picture, ...columns) {
  const model = new MinesweeperModel();
  model.loadLayout(layoutOf(picture));
  for (const column of columns) model.openCell(0, column);
  return model;
}

it('goes on in reading order, and round to the start', () => {
  const model = opened('.*...*.', 3);
  expect([0, 2, 4].map((column) => nextUnfinished(model, at(column)))).toEqual([at(2), at(4), at(2)]);
});

it('takes a flag to finish a number, but not a question mark', () => {
  const model = opened('.*...*.', 3);
  model.nextCellMark(0, 5);
  expect(nextUnfinished(model, at(2))).toEqual(at(2));
  model.nextCellMark(0, 5);
  expect(nextUnfinished(model, at(2))).toEqual(at(4));
});

it('finds none where no number is on show, after a loss too', () => {
  expect(nextUnfinished(opened('.**..'), at(0))).toBeUndefined();
  expect(nextUnfinished(opened('.**..', 1), at(0))).toBeUndefined();
});

it('goes down the columns for a board that is shown turned', () => {
  const model = modelOf('*.* ... *.*');
  for (const [row, column] of [
    [0, 1],
    [1, 0],
    [2, 1],
  ])
    model.openCell(row, column);
  const from = { row: 0, column: 1 };
  expect([nextUnfinished(model, from), nextUnfinished(model, from, { byColumns: true })]).toEqual([
    { row: 1, column: 0 },
    { row: 2, column: 1 },
  ]);
});
