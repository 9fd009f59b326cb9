import { checkRange, LAYOUT_SIDE } from '../model/settings.ts';
import { CLOSED, type Position } from './position.ts';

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
