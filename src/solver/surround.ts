/**
 * Turns a fragment of a board into a whole position that the solver can count. One line of closed cells is added beyond
 * each open edge, so that nothing is proven from a wall that may not be there. Many unseen cells are added too, with
 * mines at an assumed density, so that nothing is proven from the mine total.
 */
import type { Coordinate } from '../model/layout.ts';
import { CLOSED, coordinateOf, countClosed, type Edge, type Fragment, isWhole, type Position } from './position.ts';

/** About the share of mines on an Expert board. */
export const ASSUMED_DENSITY = 0.2;
/** Enough unseen cells that no number of mines in the fragment can leave them all mined or all safe. */
const UNSEEN_PER_CLOSED_CELL = 10;

interface Surrounded {
  readonly position: Position;
  /** Where the fragment's first cell is in the position. */
  readonly corner: Coordinate;
}

export function surround(fragment: Fragment): Surrounded {
  if (isWhole(fragment)) return { position: fragment, corner: { row: 0, column: 0 } };
  const extraLines = (edge: Edge): number => Number(fragment.openEdges?.includes(edge) ?? 0);
  const corner = { row: extraLines('top'), column: extraLines('left') };
  const rowCount = corner.row + fragment.rowCount + extraLines('bottom');
  const columnCount = corner.column + fragment.columnCount + extraLines('right');
  const cells = Array<number>(rowCount * columnCount).fill(CLOSED);
  for (let cell = 0; cell < fragment.cells.length; cell++) {
    const { row, column } = coordinateOf(fragment, cell);
    cells[(row + corner.row) * columnCount + column + corner.column] = fragment.cells[cell];
  }
  const closed = countClosed(cells);
  const unseen = UNSEEN_PER_CLOSED_CELL * Math.max(closed, 100);
  const flags = fragment.flags?.map(({ row, column }) => ({ row: row + corner.row, column: column + corner.column }));
  const mineCount = Math.round(ASSUMED_DENSITY * (closed + unseen));
  return { corner, position: { rowCount, columnCount, cells, flags, unseen, mineCount } };
}
