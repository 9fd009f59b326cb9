import type { BoardSize, Coordinate } from './layout.ts';
import type { ReadonlyModel } from './ReadonlyModel.ts';

export const CLOSED = -1;

/** All that a player sees, and nothing else, as plain data. */
export interface Position extends BoardSize {
  readonly mineCount: number;
  /** Row by row: -1 for a closed cell, 0 to 8 for an opened one. */
  readonly cells: ArrayLike<number>;
  /** The player's flags. They prove nothing, so the solver takes no notice of them. */
  readonly flags?: readonly Coordinate[];
}

/** A marked cell counts as closed, and so does the mine that ended a game. */
export function positionOf(model: ReadonlyModel): Position {
  const { rowCount, columnCount, mineCount } = model;
  const all = model.getRows().flat();
  const cells = all.map(({ row, column, counter }) => (model.getCellLook(row, column) === 'opened' ? counter : CLOSED));
  const flags = all.filter((cell) => cell.state === 'flagged').map(({ row, column }) => ({ row, column }));
  return { rowCount, columnCount, mineCount, cells, flags };
}
