/** The plain grid, typed by hand: `*` or `1` is a mine, `.` or `0` a safe cell. Words may stand above and below it. */
import type { MineLayout } from '../model/layout.ts';
import { FormatError } from './FormatError.ts';
import { drawLayout, readLayoutRows } from './rows.ts';
import { cellsOf, encodeLines, type Line, typedLinesOf } from './text.ts';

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
  const row =
    lines.find(isGridRow) ?? lines.find(({ text }) => /^[*.][\s,;]*[*.]/.test(text) && !/\p{L}{3}/u.test(text));
  if (!row) throw new FormatError('unknownFormat', {});
  return cellsOf(row.text).length;
}

/** A first or last row with a slip in it must not pass for a title, or the board would silently lose a row. */
function isMistypedRow({ text }: Line, width: number): boolean {
  const signs = text.replace(/[\s,;]/g, '');
  const strangers = signs.replace(/[*1.0]/g, '');
  if (strangers.length * 4 <= signs.length && !/\p{L}{2}|^\d+[x×]\d+/iu.test(signs)) return true;
  if (Math.abs(signs.length - width) > 1 || strangers === signs) return false;
  return strangers.length * 2 <= signs.length || new Set(strangers).size === 1;
}
