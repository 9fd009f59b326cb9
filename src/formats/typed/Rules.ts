/** Holds a board against the rules by simple counting, quickly enough to compare hundreds of readings of it. */
import type { BoardSize } from '../../model/layout.ts';
import { CLOSED, type Edge } from '../../solver/position.ts';

export interface Findings {
  /** The numbers that cannot be met. */
  readonly conflicts: readonly number[];
  /** The empty cells that touch a closed one. A game would have opened it. */
  readonly unflooded: readonly number[];
  /** The total is no less and no more than these. */
  readonly leastMines: number;
  readonly mostMines: number;
}

const UNKNOWN = 0;
const SAFE = 1;
const MINE = 2;

/** Cells are numbered row by row. */
export class Rules {
  readonly neighbours: number[][] = [];
  /** For each cell, its neighbours beyond an open edge. */
  readonly #unseenCounts: number[] = [];

  constructor({ rowCount, columnCount }: BoardSize, openEdges: readonly Edge[] = []) {
    const firstRow = openEdges.includes('top') ? -1 : 0;
    const lastRow = openEdges.includes('bottom') ? rowCount : rowCount - 1;
    const firstColumn = openEdges.includes('left') ? -1 : 0;
    const lastColumn = openEdges.includes('right') ? columnCount : columnCount - 1;
    for (let cell = 0; cell < rowCount * columnCount; cell++) {
      const row = Math.floor(cell / columnCount);
      const column = cell % columnCount;
      const seen: number[] = [];
      let unseenCount = 0;
      for (let y = Math.max(row - 1, firstRow); y <= Math.min(row + 1, lastRow); y++) {
        for (let x = Math.max(column - 1, firstColumn); x <= Math.min(column + 1, lastColumn); x++) {
          if (y < 0 || y === rowCount || x < 0 || x === columnCount) unseenCount++;
          else if (y !== row || x !== column) seen.push(y * columnCount + x);
        }
      }
      this.neighbours.push(seen);
      this.#unseenCounts.push(unseenCount);
    }
  }

  /** `cells` are as in a position. `mines` are the closed cells that are known to be mines. */
  check(cells: readonly number[], mines: readonly number[] = []): Findings {
    const states = new Uint8Array(cells.length);
    const empty: number[] = [];
    const unsettled = new Set<number>();
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === CLOSED) continue;
      states[cell] = SAFE;
      if (cells[cell] === 0) empty.push(cell);
      else unsettled.add(cell);
    }
    for (const mine of mines) states[mine] = MINE;
    const count = (cell: number, state: number): number =>
      this.neighbours[cell].reduce((total, other) => total + Number(states[other] === state), 0);
    const unflooded = empty.filter((cell) => count(cell, SAFE) < this.neighbours[cell].length);

    const conflicts: number[] = [];
    // The queue grows as it is read: a cell that is settled may settle the numbers around it.
    const queue = [...unsettled];
    for (const cell of queue) {
      if (!unsettled.has(cell)) continue;
      const missing = cells[cell] - count(cell, MINE);
      const room = count(cell, UNKNOWN) + this.#unseenCounts[cell];
      if (missing > 0 && missing < room) continue;
      unsettled.delete(cell);
      if (missing < 0 || missing > room) {
        conflicts.push(cell);
        continue;
      }
      for (const other of this.neighbours[cell]) {
        if (states[other] !== UNKNOWN) continue;
        states[other] = missing === 0 ? SAFE : MINE;
        queue.push(...this.neighbours[other]);
      }
    }
    const leastMines = states.filter((state) => state === MINE).length;
    return { conflicts, unflooded, leastMines, mostMines: states.filter((state) => state !== SAFE).length };
  }
}
