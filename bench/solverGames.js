// Seeded games for the solver's benchmarks. A layout is an array with 1 for a mine, row by row.

import { chooseMoves } from '../dist/lib/solver/index.js';
import { seededRandom } from '../dist/lib/solver/seededRandom.js';

export function neighbourLists({ rowCount, columnCount }) {
  return Array.from({ length: rowCount * columnCount }, (_, cell) => {
    const row = Math.floor(cell / columnCount);
    const column = cell % columnCount;
    const rows = [row - 1, row, row + 1].filter((r) => r >= 0 && r < rowCount);
    const columns = [column - 1, column, column + 1].filter((c) => c >= 0 && c < columnCount);
    return rows.flatMap((r) => columns.map((c) => r * columnCount + c)).filter((other) => other !== cell);
  });
}

/** A uniform layout with no mine in the cells that `mustBeSafe` picks. */
export function deal({ rowCount, columnCount, mineCount }, seed, mustBeSafe) {
  const random = seededRandom(seed);
  const mined = new Uint8Array(rowCount * columnCount);
  for (let left = mineCount; left > 0; ) {
    const cell = Math.floor(random() * mined.length);
    if (mined[cell] || mustBeSafe(cell)) continue;
    mined[cell] = 1;
    left--;
  }
  return mined;
}

/** Lets the solver play from a safe first click in the corner. `onPosition` sees each position, and its moves there. */
export function play(size, around, seed, onPosition = () => {}) {
  const mined = deal(size, seed, (cell) => cell === 0);
  const cells = new Int8Array(mined.length).fill(-1);
  let safeLeft = mined.length - size.mineCount;
  let toOpen = [0];
  while (toOpen.every((cell) => !mined[cell])) {
    for (const cell of toOpen) {
      if (cells[cell] >= 0) continue;
      cells[cell] = around[cell].reduce((count, other) => count + mined[other], 0);
      safeLeft--;
      if (cells[cell] === 0) toOpen.push(...around[cell]);
    }
    if (safeLeft === 0) return true;
    const position = { ...size, cells };
    toOpen = chooseMoves(position).map(({ row, column }) => row * size.columnCount + column);
    onPosition(position, toOpen);
  }
  return false;
}

/** The milliseconds that a task takes. */
export function timed(task) {
  const start = performance.now();
  task();
  return performance.now() - start;
}
