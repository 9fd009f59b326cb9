/** MBF and ABF: the width, the height, the mine count in two bytes, and then each mine's column and row. */
import type { MineLayout } from '../model/layout.ts';
import { checkMineCount, checkSize, readMineList, rowByRow } from './checks.ts';
import { FormatError } from './FormatError.ts';
import { excerpt } from './printable.ts';

const HEADER_LENGTH = 4;

/** How long the file should be, by its own account. The format has no other signature. */
export function statedMbfLength(bytes: Uint8Array): number {
  return HEADER_LENGTH + 2 * (bytes[2] * 256 + bytes[3]);
}

/** A text can have the right length by chance, but not also a list of different mines that are all on the board. */
export function isMbf(bytes: Uint8Array): boolean {
  try {
    readMbf(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Whether it is worth asking the reader what is wrong: the length is right, or all that is there fits the board. */
export function resemblesMbf(bytes: Uint8Array): boolean {
  const list = bytes.subarray(HEADER_LENGTH);
  const fitsBoard = list.length > 0 && list.every((byte, at) => byte < bytes[at % 2]);
  return fitsBoard || bytes.length === statedMbfLength(bytes);
}

export function readMbf(bytes: Uint8Array): MineLayout {
  if (bytes.length < HEADER_LENGTH) throw new FormatError('cutShort', { offset: bytes.length });
  const size = { rowCount: bytes[1], columnCount: bytes[0] };
  const mineCount = bytes[2] * 256 + bytes[3];
  checkSize(size, { offset: 0 });
  checkMineCount(size, mineCount, { offset: 2 });
  if (bytes.length > statedMbfLength(bytes)) throw new FormatError('extraBytes', { offset: statedMbfLength(bytes) });
  return readMineList(bytes, { ...size, start: HEADER_LENGTH, mineCount }, (column, row) => ({ row, column }));
}

export function writeMbf(layout: MineLayout): Uint8Array {
  checkSize(layout, {});
  const { rowCount, columnCount, mines } = layout;
  const list = mines.toSorted(rowByRow).flatMap(({ row, column }) => [column, row]);
  return Uint8Array.from([columnCount, rowCount, mines.length >> 8, mines.length & 255, ...list]);
}

/** Two digits to a byte, with nothing between them. */
export function fromHex(digits: string): Uint8Array {
  const bad = /[^\da-f]/iu.exec(digits);
  if (bad) throw new FormatError('badHex', { text: excerpt(bad[0]), offset: bad.index >> 1 });
  if (digits.length % 2 === 1) throw new FormatError('cutShort', { offset: digits.length >> 1 });
  return new Uint8Array(digits.length / 2).map((_, at) => Number.parseInt(digits.slice(2 * at, 2 * at + 2), 16));
}

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
