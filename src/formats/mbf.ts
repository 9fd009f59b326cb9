/**
 * MBF and ABF: the width, the height, the mine count in two bytes, and then each mine's column and row. The same bytes
 * also come as text: two hexadecimal digits to a byte, with any separators between them, perhaps under a title.
 */
import type { MineLayout } from '../model/layout.ts';
import { ByteReader, readBoardHeader, readMineList, rowByRow } from './binary.ts';
import { checkSize, FormatError } from './FormatError.ts';
import { isGridRow } from './rows.ts';
import { excerpt, type Line, typedLinesOf } from './text.ts';

const HEADER_LENGTH = 4;
const SEPARATORS = /[\s,;]/g;
const NOT_HEX = /[^\da-f\s,;]/iu;
/** A row of a typed board: it has a sign that is not hex, such as `#` or `x`, and no letter but F, H and X. */
const TYPED_ROW = /^(?=.*[^\da-f\s,;=-])(?:[^\p{L}]|[fhx])+$/iu;
const SPACED_BYTES = /^([\da-f]{2}[\s,;]+){3}/i;

/** The length of the file according to its header. */
function statedLength(bytes: Uint8Array): number {
  return HEADER_LENGTH + 2 * (bytes[2] * 256 + bytes[3]);
}

/** The format has no signature, and a text file can have the right length by chance, so the whole file is read. */
export function isMbf(bytes: Uint8Array): boolean {
  try {
    readMbf(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Whether this may be a damaged MBF: its length is right, or every mine that it lists is on the board. */
export function resemblesMbf(bytes: Uint8Array): boolean {
  const list = bytes.subarray(HEADER_LENGTH);
  const fitsBoard = list.length > 0 && list.every((byte, at) => byte < bytes[at % 2]);
  return fitsBoard || bytes.length === statedLength(bytes);
}

export function readMbf(bytes: Uint8Array): MineLayout {
  const reader = new ByteReader(bytes);
  const header = readBoardHeader(reader);
  if (bytes.length > statedLength(bytes)) throw new FormatError('extraBytes', { offset: statedLength(bytes) });
  return readMineList(reader, header);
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

/** The number of the line where the hex digits begin, or undefined if these lines are not hex text. */
export function findHexStart(lines: readonly Line[], isNamedMbf: boolean): number | undefined {
  const start = lines.findIndex(({ text }) => SPACED_BYTES.test(text) || (!NOT_HEX.test(text) && /\d/.test(text)));
  if (start < 0 || lines.some((line) => isGridRow(line) && /[*.]/.test(line.text))) return undefined;
  const body = lines.slice(start);
  if (isNamedMbf || SPACED_BYTES.test(body[0].text)) return body[0].line;
  if (lines.some(({ text }) => TYPED_ROW.test(text))) return undefined;
  return looksLikeHex(body) ? body[0].line : undefined;
}

function looksLikeHex(lines: readonly Line[]): boolean {
  const digits = lines.map(({ text }) => text.replace(SEPARATORS, '')).join('');
  const hasStatedLength =
    /^[\da-f]{8}/i.test(digits) && digits.length === 2 * statedLength(fromHex(digits.slice(0, 8)));
  // A grid of 0 and 1 is made of hex digits too, so it counts as hex only if it is one line of the right length.
  if (lines.every(isGridRow)) return hasStatedLength && lines.length === 1;
  return hasStatedLength || (digits.length >= 8 && !NOT_HEX.test(digits) && !lines.some(isGridRow));
}

export function readHexText(whole: string, startLine: number): MineLayout {
  let digits = '';
  for (const { line, text } of typedLinesOf(whole)) {
    if (line < startLine) continue;
    const bad = NOT_HEX.exec(text);
    if (bad) throw new FormatError('badHex', { text: excerpt(bad[0]), line });
    digits += text.replace(SEPARATORS, '');
  }
  return readMbf(fromHex(digits));
}
