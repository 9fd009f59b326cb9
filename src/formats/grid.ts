/** The plain grid, typed by hand: `*` or `1` is a mine, `.` or `0` a safe cell. Words may stand above and below it. */
import type { MineLayout } from '../model/layout.ts';
import { FormatError } from './FormatError.ts';
import { drawLayout, readLayoutRows } from './rows.ts';
import { cellsOf, encodeLines, type Line, typedLinesOf } from './text.ts';

const SIGN = /[*1.0]/;

export function isGridRow({ text }: Line): boolean {
  return !/[^*1.0\s,;]/.test(text);
}

export function readGrid(text: string, opening: readonly Line[]): MineLayout {
  return readLayoutRows(rowsOf(text, widthOf(opening)), '*1', '.0');
}

export function writeGrid(layout: MineLayout): Uint8Array {
  return encodeLines(drawLayout(layout, '*', '.'));
}

/** The lines from the first row to the last. Words between two rows are handed on too, to be refused. */
function* rowsOf(text: string, width: number): Generator<Line> {
  let begun = false;
  let words: Line | undefined;
  for (const line of typedLinesOf(text)) {
    if (isGridRow(line) || isMistypedRow(line, width)) {
      yield words ?? line;
      begun = true;
    } else if (begun) words ??= line;
  }
}

/** The width of the first clean row, or else of the first line that is mostly a row. */
function widthOf(lines: readonly Line[]): number {
  const isMostlyRow = ({ text }: Line): boolean =>
    cellsOf(text).filter(isSign).length >= Math.max(2, cellsOf(text).length / 2);
  const row = lines.find(isGridRow) ?? lines.find(isMostlyRow);
  if (!row) throw new FormatError('unknownFormat', {});
  return cellsOf(row.text).length;
}

/** A first or last row with a slip in it must not pass for a title, or the board would silently lose a row. */
function isMistypedRow({ text }: Line, width: number): boolean {
  if (!SIGN.test(text) || namesSize(text, width)) return false;
  const cells = cellsOf(text);
  const strangers = cells.filter((cell) => !isSign(cell));
  const signCount = cells.length - strangers.length;
  // `n/a,0,1,0` has nearly all of a row's cells, and `..*. start here` a whole row as one of its words.
  if (signCount >= Math.max(width - 1, 3)) return true;
  if (width > 2 && strangers.some((word) => word.length === width && [...word].every(isSign))) return true;
  // `.o*x` and `xx.x` are as long as a row; so is `Board 1` on a narrow board, but it has a word in it.
  const hasWord = strangers.some((cell) => cell.length > 1);
  const isMostlyRow = hasWord
    ? signCount > strangers.length
    : signCount >= strangers.length || new Set(strangers).size === 1;
  return isMostlyRow && Math.abs(cells.length - width) <= 1;
}

function isSign(cell: string): boolean {
  return cell.length === 1 && SIGN.test(cell);
}

/** Such as `10x10` above a board that is ten cells wide. */
function namesSize(text: string, width: number): boolean {
  return /^\d+([x×]\d+)+$/i.test(text) && text.split(/\D/, 2).includes(String(width));
}
