import type { Coordinate } from '../model/layout.ts';

/** In a king's moves, so cells that touch are 1 apart. */
export function distanceBetween(a: Coordinate, b: Coordinate): number {
  return Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column));
}

/** Those of the cells that are nearest to a place. */
export function nearestTo<Cell extends Coordinate>(place: Coordinate, cells: readonly Cell[]): Cell[] {
  const least = cells.reduce((min, cell) => Math.min(min, distanceBetween(place, cell)), Infinity);
  return cells.filter((cell) => distanceBetween(place, cell) === least);
}
