import { type MinesweeperCell, MinesweeperModel } from '../../../src/index.ts';

/** A board with no edges: the top row touches the bottom row, and the first column touches the last. */
export class WrappingModel extends MinesweeperModel {
  override getCellNeighbours(row: number, column: number): MinesweeperCell[] {
    /* STARTER 5
    const neighbours: MinesweeperCell[] = [];
    SOLUTION */
    // A set, because on a very small board two steps can reach the same cell.
    const neighbours = new Set<MinesweeperCell>();
    // END
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        /* STARTER 5
        // TODO 1: a step over an edge comes back in at the opposite edge.
        const cell = this.getCell(row + down, column + across);
        // TODO 2: on a very small board, two steps can reach the same cell, or come back to this one.
        if (cell && (down !== 0 || across !== 0)) neighbours.push(cell);
        SOLUTION */
        const cell = this.getCell(wrap(row + down, this.rowCount), wrap(column + across, this.columnCount));
        if (cell && cell !== this.getCell(row, column)) neighbours.add(cell);
        // END
      }
    }
    /* STARTER 5
    return neighbours;
    SOLUTION */
    return [...neighbours];
    // END
  }
}
/* STARTER 5
SOLUTION */

/** In JavaScript, -1 % 5 is -1. */
function wrap(index: number, count: number): number {
  return (index + count) % count;
}
// END
