import type { CellState } from '../../model/MinesweeperCell.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { ReadonlyModel, VisibleCell } from '../../model/ReadonlyModel.ts';
import type { Fragment } from '../../solver/position.ts';
import type { EditorModel } from './EditorModel.ts';

/** The edited position in the shape that a view of the game reads. To such a view, each edit is a new board. */
export function boardOf(editor: EditorModel): ReadonlyModel {
  let rows = rowsOf(editor.fragment);
  const board = {
    ...countsOf(editor.fragment),
    moveCount: 0,
    status: 'playing',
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
    subscribe: (listener) => editor.subscribe(() => listener({ kind: 'start' })),
  } satisfies ReadonlyModel;
  editor.subscribe(() => {
    rows = rowsOf(editor.fragment);
    Object.assign(board, countsOf(editor.fragment));
  });
  return board;
}

function countsOf({ rowCount, columnCount, mineCount = 0, flags = [] }: Fragment) {
  const settings = { rowCount, columnCount, mineCount };
  return { ...settings, settings, minesLeft: mineCount - flags.length };
}

function rowsOf({ rowCount, columnCount, cells, flags = [] }: Fragment): VisibleCell[][] {
  const flagged = new Set(flags.map(({ row, column }) => row * columnCount + column));
  const stateAt = (index: number): CellState =>
    cells[index] >= 0 ? 'opened' : flagged.has(index) ? 'flagged' : 'closed';
  return Array.from({ length: rowCount }, (_, row) =>
    Array.from({ length: columnCount }, (_, column) => {
      const index = row * columnCount + column;
      return { row, column, state: stateAt(index), counter: Math.max(cells[index], 0) };
    }),
  );
}
