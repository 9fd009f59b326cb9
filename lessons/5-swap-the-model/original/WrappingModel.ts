import { type MinesweeperCell, MinesweeperModel } from '../../../src/index.ts';

/** A board with no edges: the top row touches the bottom row, and the first column touches the last. */
export class WrappingModel extends MinesweeperModel {
  override getCellNeighbours(row: number, column: number): MinesweeperCell[] {
    const neighbours: MinesweeperCell[] = [];
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        // TODO 1: a step over an edge comes back in at the opposite edge.
        const cell = this.getCell(row + down, column + across);
        // TODO 2: on a very small board, two steps can reach the same cell, or come back to this one.
        if (cell && (down !== 0 || across !== 0)) neighbours.push(cell);
      }
    }
    return neighbours;
  }
}
