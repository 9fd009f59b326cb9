/** What the binary formats share: a reader of bytes, and the ways in which they list mines. */
import type { BoardSize, Coordinate, MineLayout } from '../model/layout.ts';
import { checkMineCount, checkSize, FormatError } from './FormatError.ts';

export type BoardHeader = BoardSize & { mineCount: number };

/** Reads a file from front to back. Numbers are big-endian. Reading past the end is a FormatError. */
export class ByteReader {
  readonly #bytes: Uint8Array;
  offset: number;

  constructor(bytes: Uint8Array, offset = 0) {
    this.#bytes = bytes;
    this.offset = offset;
  }

  number(length = 1): number {
    const start = this.offset;
    this.skip(length);
    let number = 0;
    for (let at = start; at < this.offset; at++) number = number * 256 + this.#bytes[at];
    return number;
  }

  signed16(): number {
    return (this.number(2) << 16) >> 16;
  }

  bytes(length: number): Uint8Array {
    const start = this.offset;
    this.skip(length);
    return this.#bytes.subarray(start, this.offset);
  }

  /** Reads a zero-terminated string, and returns its bytes without the zero. */
  untilZero(): Uint8Array {
    const end = this.#bytes.indexOf(0, this.offset);
    if (end < 0) throw cutShort(this.#bytes);
    return this.bytes(end + 1 - this.offset).subarray(0, -1);
  }

  skip(length: number): void {
    if (this.offset + length > this.#bytes.length) throw cutShort(this.#bytes);
    this.offset += length;
  }
}

export function cutShort(bytes: Uint8Array): FormatError {
  return new FormatError('cutShort', { offset: bytes.length });
}

/** Reads the width, the height and, in two bytes, the mine count. MBF, MVF and RMV all begin a board this way. */
export function readBoardHeader(reader: ByteReader): BoardHeader {
  const { offset } = reader;
  const header = { columnCount: reader.number(), rowCount: reader.number(), mineCount: reader.number(2) };
  checkSize(header, { offset });
  checkMineCount(header, header.mineCount, { offset: offset + 2 });
  return header;
}

/** Reads two bytes for each mine: by default its column and its row, counted from 0. Returns the mines row by row. */
export function readMineList(
  reader: ByteReader,
  { rowCount, columnCount, mineCount }: BoardHeader,
  toMine = (column: number, row: number): Coordinate => ({ row, column }),
): MineLayout {
  const start = reader.offset;
  const list = reader.bytes(2 * mineCount);
  const seen = new Set<number>();
  const mines: Coordinate[] = [];
  for (let at = 0; at < list.length; at += 2) {
    const { row, column } = toMine(list[at], list[at + 1]);
    if (row < 0 || row >= rowCount || column < 0 || column >= columnCount) {
      throw new FormatError('mineOffBoard', { row, column, offset: start + at });
    }
    const index = row * columnCount + column;
    if (seen.has(index)) throw new FormatError('mineTwice', { row, column, offset: start + at });
    seen.add(index);
    mines.push({ row, column });
  }
  return { rowCount, columnCount, mines: mines.sort(rowByRow) };
}

export function rowByRow(a: Coordinate, b: Coordinate): number {
  return a.row - b.row || a.column - b.column;
}

/** The cells whose index, counted row by row, passes the test. */
export function cellsWhere({ rowCount, columnCount }: BoardSize, test: (index: number) => boolean): Coordinate[] {
  return Array.from({ length: rowCount * columnCount }, (_, index) => index)
    .filter(test)
    .map((index) => ({ row: Math.floor(index / columnCount), column: index % columnCount }));
}
