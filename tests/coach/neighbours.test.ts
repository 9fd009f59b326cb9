import { expect, test } from 'vitest';
import { hintFor, positionOf } from '../../src/library/coach.ts';
import { MinesweeperModel } from '../../src/model/MinesweeperModel.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';

const KNIGHT = [-2, -1, 1, 2].flatMap((down) => [-1, 1].map((sign) => [down, sign * (3 - Math.abs(down))]));
const TOUCHING = [-1, 0, 1].flatMap((down) => [-1, 0, 1].flatMap((across) => (down || across ? [[down, across]] : [])));
const HEXAGONAL = TOUCHING.filter(([down, across]) => down !== across);

/** A model whose neighbours lie at these steps from a cell. */
function modelWith(steps, { wraps = false } = {}) {
  class Variant extends MinesweeperModel {
    getCellNeighbours(row, column) {
      const wrap = (index, count) => (wraps ? (index + count) % count : index);
      const cells = steps.map(([down, across]) =>
        this.getCell(wrap(row + down, this.rowCount), wrap(column + across, this.columnCount)),
      );
      return [...new Set(cells)].filter(Boolean);
    }
  }
  return new Variant({ random: seededRandom(1) });
}

function opened(model) {
  model.startGame(9, 9, 20);
  model.openCell(4, 4);
  return model;
}

test.each([
  ['hexagonal', modelWith(HEXAGONAL)],
  ["knight's move", modelWith(KNIGHT)],
  ['wrapping', modelWith(TOUCHING, { wraps: true })],
])('a %s board gets no hint, and the error names its neighbours', (_, model) => {
  opened(model);
  expect(() => hintFor(model)).toThrow(/eight cells that touch it.*getCellNeighbours/);
  expect(() => positionOf(model)).toThrow(RangeError);
});

test('a subclass that lists the usual neighbours in another order gets the usual hint', () => {
  const usual = opened(new MinesweeperModel({ random: seededRandom(1) }));
  expect(hintFor(opened(modelWith(TOUCHING.toReversed())))).toEqual(hintFor(usual));
});

test('a model is checked again when its board changes size', () => {
  // On a 2×2 board, wrapping reaches no new cell.
  const model = modelWith(TOUCHING, { wraps: true });
  model.loadLayout({ rowCount: 2, columnCount: 2, mines: [{ row: 0, column: 0 }] });
  expect(hintFor(model)).toMatchObject({ kind: 'guess' });
  expect(() => hintFor(opened(model))).toThrow(/getCellNeighbours/);
});
