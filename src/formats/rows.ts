/** What the text formats share: a board drawn with one line to a row and one character, its sign, to a cell. */
import type { Coordinate, MineLayout } from '../model/layout.ts';
import type { Fragment } from '../solver/position.ts';
import { checkMineCount, checkSize, FormatError } from './FormatError.ts';
import { cellsOf, excerpt, type Line } from './text.ts';

/** Returns the row's signs without separators. `signs` lists the allowed ones, in upper case. */
export function readRow({ line, text }: Line, signs: string, width?: number): string {
  const cells = cellsOf(text);
  const bad = cells.find((cell) => cell.length !== 1 || !signs.includes(cell.toUpperCase()));
  if (bad === '') throw new FormatError('emptyCell', { line });
  if (bad) throw new FormatError('badCell', { text: excerpt(bad), signs: [...signs].join(' '), line });
  if (width && cells.length !== width)
    throw new FormatError('raggedRow', { expected: width, found: cells.length, line });
  return cells.join('');
}

/** The cells that have any of these signs. */
export function findSigns(rows: readonly string[], signs: string): Coordinate[] {
  return rows.flatMap((text, row) =>
    [...text].flatMap((sign, column) => (signs.includes(sign) ? { row, column } : [])),
  );
}

/** The signs of a cell and of its neighbours. */
export function signsAround(rows: readonly string[], { row, column }: Coordinate): string {
  const nearRows = rows.slice(Math.max(row - 1, 0), row + 2);
  return nearRows.map((text) => text.slice(Math.max(column - 1, 0), column + 2)).join('');
}

/** Reads lines that are all rows of one layout. */
export function readLayoutRows(lines: Iterable<Line>, mineSigns: string, safeSigns: string): MineLayout {
  const rows: string[] = [];
  for (const line of lines) {
    rows.push(readRow(line, mineSigns + safeSigns, rows[0]?.length));
    checkSize({ rowCount: rows.length, columnCount: rows[0].length }, { line: line.line });
  }
  return layoutOfRows(rows, mineSigns);
}

export function layoutOfRows(rows: readonly string[], mineSigns: string): MineLayout {
  const layout = { rowCount: rows.length, columnCount: rows[0]?.length ?? 0, mines: findSigns(rows, mineSigns) };
  checkMineCount(layout, layout.mines.length, {});
  return layout;
}

export function drawLayout({ rowCount, columnCount, mines }: MineLayout, mine: string, safe: string): string[] {
  const rows = Array.from({ length: rowCount }, () => Array<string>(columnCount).fill(safe));
  for (const { row, column } of mines) rows[row][column] = mine;
  return rows.map((signs) => signs.join(''));
}

/** Draws a flag as `F`. `signOf` is given every other cell's digit, or CLOSED. */
export function drawPosition(position: Fragment, signOf: (digit: number) => string): string[] {
  const { rowCount, columnCount, cells, flags = [] } = position;
  const signs = Array.from(cells, signOf);
  for (const { row, column } of flags) signs[row * columnCount + column] = 'F';
  return Array.from({ length: rowCount }, (_, row) => signs.slice(row * columnCount, (row + 1) * columnCount).join(''));
}

/** Whether a line could be a row of a layout that is drawn with `*` or 1 for a mine, and `.` or 0 for a safe cell. */
export function isGridRow({ text }: Line): boolean {
  return !/[^*1.0\s,;]/.test(text);
}
