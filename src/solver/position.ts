import type { BoardSize, Coordinate } from '../model/layout.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';

export const CLOSED = -1;

export const EDGES = ['top', 'right', 'bottom', 'left'] as const;
export type Edge = (typeof EDGES)[number];

/** What a player sees of a board, or of a part of one, and nothing else, as plain data. */
export interface Fragment extends BoardSize {
  /** Absent if it is not known. Ignored if the fragment has an open edge. */
  readonly mineCount?: number;
  /** Row by row: -1 for a closed cell, 0 to 8 for an opened one. */
  readonly cells: ArrayLike<number>;
  /** The player's flags. They prove nothing, so the solver ignores them. */
  readonly flags?: readonly Coordinate[];
  /** The sides beyond which the board may go on, unseen. The others are walls. */
  readonly openEdges?: readonly Edge[];
}

/** A whole board, with its mine total. */
export interface Position extends Fragment {
  readonly mineCount: number;
  readonly openEdges?: undefined;
  /** @internal Extra closed cells outside the grid. They touch no number, and `mineCount` includes their mines. */
  readonly unseen?: number;
}

/** A marked cell counts as closed, and so does the mine that ended a game. */
export function positionOf(model: ReadonlyModel): Position {
  const { rowCount, columnCount, mineCount } = model;
  const cells: number[] = [];
  const flags: Coordinate[] = [];
  // Tuned: a review calls this for many moves, and `flat` alone would take longer than the solver does.
  for (const line of model.getRows()) {
    for (const { row, column, counter, state } of line) {
      cells.push(state === 'opened' && model.getCellLook(row, column) === 'opened' ? counter : CLOSED);
      if (state === 'flagged') flags.push({ row, column });
    }
  }
  return { rowCount, columnCount, mineCount, cells, flags };
}

export function isWhole(fragment: Fragment): fragment is Position {
  return fragment.mineCount !== undefined && !fragment.openEdges?.length;
}

/** The coordinate of an index into `cells`. */
export function coordinateOf({ columnCount }: BoardSize, index: number): Coordinate {
  return { row: Math.floor(index / columnCount), column: index % columnCount };
}

/** The index into `cells` of a coordinate. */
export function indexOf({ columnCount }: BoardSize, { row, column }: Coordinate): number {
  return row * columnCount + column;
}
