/** What the text formats share: a board drawn with one line to a row and one sign to a cell. */
import type { Coordinate, MineLayout } from '../model/layout.ts';
import { checkMineCount, checkSize } from './checks.ts';
import { FormatError } from './FormatError.ts';
import { excerpt } from './printable.ts';
import { cellsOf, type Line } from './text.ts';

/** Gives the row's signs without separators. `signs` lists the allowed ones, in upper case. */
export function readRow({ line, text }: Line, signs: string, expected?: number): string {
  const cells = cellsOf(text);
  const bad = cells.find((cell) => cell.length !== 1 || !signs.includes(cell.toUpperCase()));
  if (bad === '') throw new FormatError('emptyCell', { line });
  if (bad) throw new FormatError('badCell', { text: excerpt(bad), signs: [...signs].join(' '), line });
  if (expected && cells.length !== expected)
    throw new FormatError('raggedRow', { expected, found: cells.length, line });
  return cells.join('');
}

export function findSigns(rows: readonly string[], signs: string): Coordinate[] {
  return rows.flatMap((text, row) =>
    [...text].flatMap((sign, column) => (signs.includes(sign) ? { row, column } : [])),
  );
}

/** Reads lines that are all rows of one layout. */
export function readLayoutRows(lines: Iterable<Line>, mineSigns: string, safeSigns: string): MineLayout {
  const rows: string[] = [];
  for (const line of lines) {
    rows.push(readRow(line, mineSigns + safeSigns, rows[0]?.length));
    checkSize({ rowCount: rows.length, columnCount: rows[0].length }, { line: line.line });
  }
  const layout = { rowCount: rows.length, columnCount: rows[0]?.length ?? 0, mines: findSigns(rows, mineSigns) };
  checkMineCount(layout, layout.mines.length, {});
  return layout;
}

export function drawLayout({ rowCount, columnCount, mines }: MineLayout, mine: string, safe: string): string[] {
  const rows = Array.from({ length: rowCount }, () => Array<string>(columnCount).fill(safe));
  for (const { row, column } of mines) rows[row][column] = mine;
  return rows.map((signs) => signs.join(''));
}

/** Whether a line has only the signs of the plainest grid. */
export function isGridRow({ text }: Line): boolean {
  return !/[^*1.0\s,;]/.test(text);
}
