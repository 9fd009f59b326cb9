import { type MinesweeperCell, MinesweeperModel } from '../../../src/index.ts';

/** A board with no edges: the top row touches the bottom row, and the first column touches the last. */
export class WrappingModel extends MinesweeperModel {
  override getCellNeighbours(row: number, column: number): MinesweeperCell[] {
    // A set, because on a very small board two steps can reach the same cell.
    const neighbours = new Set<MinesweeperCell>();
    for (const down of [-1, 0, 1]) {
      for (const across of [-1, 0, 1]) {
        const cell = this.getCell(wrap(row + down, this.rowCount), wrap(column + across, this.columnCount));
        if (cell && cell !== this.getCell(row, column)) neighbours.add(cell);
      }
    }
    return [...neighbours];
  }
}

/** In JavaScript, -1 % 5 is -1. */
function wrap(index: number, count: number): number {
  return (index + count) % count;
}
