/**
 * Makes a whole position of a fragment. Beyond each open edge lies one more line of closed cells, and an unknown total
 * becomes a sea out of sight, so large that no count of mines in the fragment can fill or empty it. Nothing can then be
 * proven from a wall or the total, and each further mine weighs as it does on a board of the assumed density.
 */
import type { Coordinate } from '../model/layout.ts';
import { CLOSED, type Edge, type Fragment, isWhole, type Position } from './position.ts';

/** That of Expert, near enough. */
export const ASSUMED_DENSITY = 0.2;
/** Cells in the sea for each closed cell in sight. */
const SEA = 10;

export interface Surrounded {
  readonly position: Position;
  /** Where the fragment's first cell is in the position. */
  readonly corner: Coordinate;
}

export function surround(fragment: Fragment): Surrounded {
  if (isWhole(fragment)) return { position: fragment, corner: { row: 0, column: 0 } };
  const beyond = (edge: Edge): number => Number(fragment.openEdges?.includes(edge) ?? 0);
  const corner = { row: beyond('top'), column: beyond('left') };
  const rowCount = corner.row + fragment.rowCount + beyond('bottom');
  const columnCount = corner.column + fragment.columnCount + beyond('right');
  const cells = Array<number>(rowCount * columnCount).fill(CLOSED);
  for (let cell = 0; cell < fragment.cells.length; cell++) {
    const [row, column] = [Math.floor(cell / fragment.columnCount), cell % fragment.columnCount];
    cells[(row + corner.row) * columnCount + column + corner.column] = fragment.cells[cell];
  }
  const closed = cells.filter((digit) => digit === CLOSED).length;
  const unseen = SEA * Math.max(closed, 100);
  const flags = fragment.flags?.map(({ row, column }) => ({ row: row + corner.row, column: column + corner.column }));
  const mineCount = Math.round(ASSUMED_DENSITY * (closed + unseen));
  return { corner, position: { rowCount, columnCount, cells, flags, unseen, mineCount } };
}
