import type { MineLayout } from '../../model/layout.ts';
import type { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { ReadonlyModel, VisibleCell } from '../../model/ReadonlyModel.ts';

export interface CellSnapshot extends VisibleCell {
  readonly mined: boolean;
}

/** All that the views and the inspector draw from, as it was at one moment. The model itself fits this type too. */
export interface Snapshot extends Omit<ReadonlyModel, 'subscribe' | 'refusal' | 'getCellNeighbours'> {
  readonly layout: MineLayout | undefined;
  getRows(): readonly (readonly CellSnapshot[])[];
  getCell(row: number, column: number): CellSnapshot | undefined;
}

export function snapshotOf(model: MinesweeperModel): Snapshot {
  const { rowCount, columnCount, mineCount, minesLeft, moveCount, minesAreLaid, status, settings, loss, layout } =
    model;
  const rows = model.getRows().map((cells) =>
    cells.map(({ row, column, state, counter, mined }) => {
      return { row, column, state, counter, mined, look: model.getCellLook(row, column) };
    }),
  );
  return {
    ...{ rowCount, columnCount, mineCount, minesLeft, moveCount, minesAreLaid, status, settings, loss, layout },
    getRows: () => rows,
    getCell: (row, column) => rows[row]?.[column],
    getCellLook: (row, column) => rows[row][column].look,
    isWin: () => status === 'won',
    isGameOver: () => status === 'lost',
    hasEnded: () => status === 'won' || status === 'lost',
  };
}
