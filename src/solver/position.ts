import type { BoardSize, Coordinate } from '../model/layout.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import { checkRange, LAYOUT_SIDE } from '../model/settings.ts';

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

/**
 * A marked cell counts as closed, and so does the mine that ended a game. Throws a RangeError if the model's cells do
 * not have the usual neighbours, since a position cannot express that.
 */
export function positionOf(model: ReadonlyModel): Position {
  checkNeighbours(model);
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

/** The board size at which each model last passed `checkNeighbours`, which is too slow to repeat for every move. */
const checkedSizes = new WeakMap<ReadonlyModel, string>();

/** A subclass can override `getCellNeighbours`. The solver would misread its numbers, and call mines safe. */
function checkNeighbours(model: ReadonlyModel): void {
  const size = `${model.rowCount}×${model.columnCount}`;
  if (checkedSizes.get(model) === size) return;
  for (const line of model.getRows()) {
    const odd = line.find((cell) => !hasUsualNeighbours(model, cell));
    if (!odd) continue;
    throw new RangeError(
      `The solver knows only boards where a cell's neighbours are the eight cells that touch it, but this model's getCellNeighbours(${odd.row}, ${odd.column}) gives other neighbours.`,
    );
  }
  checkedSizes.set(model, size);
}

function hasUsualNeighbours(model: ReadonlyModel, { row, column }: Coordinate): boolean {
  const rowsAround = Math.min(row + 1, model.rowCount - 1) - Math.max(row - 1, 0) + 1;
  const columnsAround = Math.min(column + 1, model.columnCount - 1) - Math.max(column - 1, 0) + 1;
  const touches = (other: Coordinate): boolean =>
    Math.max(Math.abs(other.row - row), Math.abs(other.column - column)) === 1;
  const neighbours = model.getCellNeighbours(row, column);
  return neighbours.length === rowsAround * columnsAround - 1 && neighbours.every(touches);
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

/** The position is well formed, but no layout of mines fits it. */
export class ImpossiblePositionError extends Error {
  override readonly name = 'ImpossiblePositionError';

  constructor() {
    super('The position is impossible: no layout fits its numbers and its mine total.');
  }
}

/** Throws a RangeError unless the position is well formed. */
export function checkPosition(position: Position): void {
  const { rowCount, columnCount, mineCount, cells, unseen = 0 } = position;
  // A model has the same three counts as a position, so it is an easy mistake to make in JavaScript.
  if (cells === undefined && typeof position === 'object' && 'getRows' in position) {
    throw new RangeError('Expected a position, not a model. Pass `positionOf(model)`, from minesweeper-mvc/coach.');
  }
  checkRange('rows', rowCount, LAYOUT_SIDE.min, LAYOUT_SIDE.max);
  checkRange('columns', columnCount, LAYOUT_SIDE.min, LAYOUT_SIDE.max);
  const cellCount = rowCount * columnCount;
  checkRange('mines', mineCount, 0, cellCount + unseen);
  if (cells?.length !== cellCount) {
    throw new RangeError(`A ${rowCount}×${columnCount} position needs ${cellCount} cells, not ${cells?.length ?? 0}.`);
  }
  for (let index = 0; index < cellCount; index++) {
    const value = cells[index];
    if (Number.isInteger(value) && value >= CLOSED && value <= 8) continue;
    const place = `row ${Math.floor(index / columnCount) + 1}, column ${(index % columnCount) + 1}`;
    throw new RangeError(`The cell at ${place} must be -1 (closed) or a whole number from 0 to 8.`);
  }
}

export function countClosed(cells: Fragment['cells']): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === CLOSED) count++;
  return count;
}
