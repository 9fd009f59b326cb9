/** Rewrites the ways of typing a board that cannot be read one line at a time. Every line keeps its number. */
import { checkSize } from '../FormatError.ts';
import { CELL_SIGNS } from './signs.ts';

const NUMBER = /^-?\d(\.0*)?(e\+?0+)?$/i;

/** A row of an array as a program prints it, such as `[0. 1. -1.],` or `0.0,1.0`, becomes plain cells. -1 is a mine. */
export function withoutArraySyntax(text: string): string {
  const trimmed = text.trim();
  const inner = trimmed.replace(/^(array\()?\[{1,2}|\]{1,2}\)?,?$/g, '').trim();
  const hasBrackets = inner !== trimmed;
  const cells = inner
    .replace(/\s+/g, ' ')
    .split(/ ?[,;] ?| /)
    .map((cell) => cell.replace(/^'(.)'$/, '$1'));
  const hasNumberSyntax = cells.length > 1 && cells.some((cell) => /\.0|-1|e\+?0/i.test(cell));
  const isCell = (cell: string): boolean => NUMBER.test(cell) || cell.length <= (hasBrackets ? 1 : 0);
  if (!(hasBrackets || hasNumberSyntax) || !cells.every(isCell)) return text;
  return cells.map((cell) => (NUMBER.test(cell) ? String(Number(cell)).replace('-1', '*') : cell)).join(',');
}

/** A number alone on the first line, above rows that are clearly longer, is the total. */
export function withNamedTotal(texts: readonly string[]): readonly string[] {
  const [first, second] = texts.filter((text) => text.trim());
  const count = /^\s*([1-9]\d{0,2})[\s,;]*$/.exec(first ?? '')?.[1];
  const cells = second?.replace(/[\s,;]/g, '') ?? '';
  if (!count || cells.length < count.length + 2 || !hasOnlySigns(cells)) return texts;
  return texts.with(texts.indexOf(first), `Mines: ${count}`);
}

/** Where spaces stand for empty cells, a sign's column says which cell it is. The rows become a spreadsheet's. */
export function withBlanksAsCells(texts: readonly string[]): readonly string[] {
  const isRow = (text: string): boolean => /[^\s-]/.test(text) && hasOnlySigns(text.replaceAll(' ', ''));
  const rows = texts.filter(isRow).map((text) => text.trimEnd());
  const signs = rows.join('').replaceAll(' ', '');
  const indents = rows.map((row) => row.length - row.trimStart().length);
  const margin = Math.min(...indents);
  const isSpaced = rows.every((row) => /^([^ ] | {2})*[^ ]$/.test(row.slice(margin)));
  const step = isSpaced ? 2 : 1;
  const cellRows = rows.map((row) => [...row.slice(margin)].filter((_, index) => index % step === 0));
  const isRagged = new Set(rows.map((row) => row.replaceAll(' ', '').length)).size > 1;
  const hasBlanks = cellRows.some((cells) => cells.includes(' '));
  const isPosition = /[1-8]/.test(signs) && /[^\d*]|[2-8]/.test(signs) && !signs.includes('.');
  const areJoined = rows.some((row) => /\S\S/.test(row));
  if (!isPosition || !hasBlanks || !(isSpaced || areJoined) || !(isRagged || rows.some((row) => /\S +\S/.test(row))))
    return texts;

  const width = Math.max(...cellRows.map((cells) => cells.length));
  checkSize({ rowCount: rows.length, columnCount: width }, {});
  const first = texts.findIndex(isRow);
  const last = texts.findLastIndex(isRow);
  // Blank lines are rows of empty cells, unless the whole text is double-spaced.
  const keepsBlankLines = last - first + 1 < 2 * rows.length - 1;
  return texts.map((text, index) => {
    const isBlankRow = keepsBlankLines && index > first && index < last && !text.trim();
    if (!isRow(text) && !isBlankRow) return text;
    return Array.from({ length: width }, (_, column) => text[margin + column * step]?.trim() ?? '').join(',');
  });
}

function hasOnlySigns(text: string): boolean {
  return [...text.toUpperCase()].every((sign) => CELL_SIGNS.includes(sign));
}
