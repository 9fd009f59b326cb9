import type { CellState } from '../../model/MinesweeperCell.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { Position } from '../../model/position.ts';
import type { ReadonlyModel, VisibleCell } from '../../model/ReadonlyModel.ts';

/** A position whose mines nobody knows, in the shape that a view reads. It never changes. */
export function stillModel(position: Position): Required<ReadonlyModel> {
  const { rowCount, columnCount, mineCount, cells, flags = [] } = position;
  const flagged = new Set(flags.map(({ row, column }) => row * columnCount + column));
  const stateAt = (index: number): CellState =>
    cells[index] >= 0 ? 'opened' : flagged.has(index) ? 'flagged' : 'closed';
  const rows: VisibleCell[][] = Array.from({ length: rowCount }, (_, row) =>
    Array.from({ length: columnCount }, (_, column) => {
      const index = row * columnCount + column;
      return { row, column, state: stateAt(index), counter: Math.max(cells[index], 0) };
    }),
  );
  return {
    rowCount,
    columnCount,
    mineCount,
    minesLeft: mineCount - flags.length,
    moveCount: 0,
    status: 'playing',
    settings: { rowCount, columnCount, mineCount },
    loss: undefined,
    minesAreLaid: true,
    getRows: () => rows,
    getCell: (row, column) => rows[row]?.[column],
    getCellLook: (row, column) => rows[row][column].state,
    // Which cells touch is said in one place, and that method needs nothing but getCell.
    getCellNeighbours: MinesweeperModel.prototype.getCellNeighbours,
    refusal: () => 'ended',
    isWin: () => false,
    isGameOver: () => false,
    hasEnded: () => false,
    subscribe: () => () => {},
  };
}
