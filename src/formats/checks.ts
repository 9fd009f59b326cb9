/** The limits of every format. A reader checks the size that a file states before it allocates a board. */
import type { BoardSize } from '../model/layout.ts';
import { LAYOUT_SIDE } from '../model/settings.ts';
import { FormatError, type Place } from './FormatError.ts';

export const MAX_MEGABYTES = 20;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;

export function checkSize({ rowCount, columnCount }: BoardSize, place: Place): void {
  const { min, max } = LAYOUT_SIDE;
  if ([rowCount, columnCount].some((side) => side < min || side > max)) {
    throw new FormatError('badSize', { max, ...place });
  }
}

export function checkMineCount({ rowCount, columnCount }: BoardSize, found: number, place: Place): void {
  if (found < 1 || found >= rowCount * columnCount) throw new FormatError('badMineCount', { found, ...place });
}
