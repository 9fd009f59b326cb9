import fc from 'fast-check';
import { seededRandom } from '../../src/solver/seededRandom.ts';

/** A position drawn as text: `#` is a closed cell. */
export function drawn(mineCount, ...rows) {
  const cells = [...rows.join('')].map((sign) => (sign === '#' ? -1 : Number(sign)));
  return { rowCount: rows.length, columnCount: rows[0].length, mineCount, cells };
}

export function neighbours({ rowCount, columnCount }, cell) {
  const row = Math.floor(cell / columnCount);
  const column = cell % columnCount;
  const found = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, rowCount - 1); r++) {
    for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, columnCount - 1); c++) {
      if (r !== row || c !== column) found.push(r * columnCount + c);
    }
  }
  return found;
}

export const digitAt = (size, mined, cell) => neighbours(size, cell).filter((other) => mined[other]).length;

export const indexOf = ({ columnCount }, { row, column }) => row * columnCount + column;

/** What a player sees of a layout when the safe cells that `isOpen` picks are open. */
export function seen(size, mined, isOpen) {
  const cells = mined.map((mine, cell) => (!mine && isOpen(cell) ? digitAt(size, mined, cell) : -1));
  return { ...size, mineCount: mined.filter(Boolean).length, cells };
}

/** A random layout with a random scatter of its safe cells open. */
export function scattered(rowCount, columnCount, density, openShare, seed) {
  const random = seededRandom(seed);
  const mined = Array.from({ length: rowCount * columnCount }, () => random() < density);
  return { mined, position: seen({ rowCount, columnCount }, mined, () => random() < openShare) };
}

export const smallPositions = (mostClosed) =>
  fc
    .tuple(
      fc.integer({ min: 1, max: 5 }),
      fc.integer({ min: 2, max: 6 }),
      fc.constantFrom(0.15, 0.3, 0.5),
      fc.constantFrom(0.2, 0.4, 0.7),
      fc.nat(),
    )
    .map((settings) => scattered(...settings).position)
    .filter(({ cells }) => cells.filter((digit) => digit < 0).length <= mostClosed);

/** Every layout that fits, found by trying every choice of closed cells. */
export function allLayouts(position) {
  const { cells, mineCount } = position;
  const mined = cells.map(() => false);
  const layouts = [];
  function place(from, left) {
    if (left === 0) {
      if (cells.every((digit, cell) => digit < 0 || digit === digitAt(position, mined, cell))) layouts.push([...mined]);
      return;
    }
    for (let cell = from; cell < cells.length; cell++) {
      if (cells[cell] >= 0) continue;
      mined[cell] = true;
      place(cell + 1, left - 1);
      mined[cell] = false;
    }
  }
  place(0, mineCount);
  return layouts;
}
