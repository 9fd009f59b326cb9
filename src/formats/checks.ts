/** What every format asks of a board. Readers check a claimed size before they allocate anything for it. */
import type { BoardSize, Coordinate, MineLayout } from '../model/layout.ts';
import { LAYOUT_SIDE } from '../model/settings.ts';
import type { ByteReader } from './ByteReader.ts';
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

/** Reads the list of a binary format, which gives two bytes to a mine. The mines come back row by row. */
export function readMineList(
  bytes: Uint8Array,
  list: BoardSize & { start: number; mineCount: number },
  toMine: (first: number, second: number) => Coordinate,
): MineLayout {
  const { rowCount, columnCount, start, mineCount } = list;
  const end = start + 2 * mineCount;
  if (end > bytes.length) throw new FormatError('cutShort', { offset: bytes.length });
  const taken = new Set<number>();
  const mines: Coordinate[] = [];
  for (let offset = start; offset < end; offset += 2) {
    const { row, column } = toMine(bytes[offset], bytes[offset + 1]);
    if (row < 0 || row >= rowCount || column < 0 || column >= columnCount) {
      throw new FormatError('mineOffBoard', { row, column, offset });
    }
    if (taken.has(row * columnCount + column)) throw new FormatError('mineTwice', { row, column, offset });
    taken.add(row * columnCount + column);
    mines.push({ row, column });
  }
  return { rowCount, columnCount, mines: mines.sort(rowByRow) };
}

export function rowByRow(a: Coordinate, b: Coordinate): number {
  return a.row - b.row || a.column - b.column;
}

/** Reads the columns, the rows and the mine count, and then each mine's column and row, counted from `first`. */
export function readBoardAt(bytes: Uint8Array, reader: ByteReader, first: 0 | 1): MineLayout {
  const { offset } = reader;
  const [columnCount, rowCount, mineCount] = [reader.number(), reader.number(), reader.number(2)];
  checkSize({ rowCount, columnCount }, { offset });
  checkMineCount({ rowCount, columnCount }, mineCount, { offset: offset + 2 });
  const list = { rowCount, columnCount, mineCount, start: reader.skip(2 * mineCount) };
  return readMineList(bytes, list, (column, row) => ({ row: row - first, column: column - first }));
}
