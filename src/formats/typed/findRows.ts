/** Tells a board's rows from the words above and below it. A row with a slip in it is refused, and never dropped. */
import { checkSize } from '../checks.ts';
import { FormatError } from '../FormatError.ts';
import { excerpt } from '../printable.ts';
import type { SheetLine } from './sheet.ts';

const PLAIN_SIGNS = '*1.0';
const ALL_SIGNS = '012345678._-#?HF*XM';

const fits = ({ cells }: SheetLine, signs: string): boolean =>
  cells.every((cell) => cell.length <= 1 && signs.includes(cell.toUpperCase()));
const isBlank = ({ cells }: SheetLine): boolean => !cells.some(Boolean);
const spanOf = ({ cells }: SheetLine): number => cells.findLastIndex(Boolean) + 1;

/** The rows, in upper case and all of one width, and the lines around them. */
export function findRows(sheet: readonly SheetLine[]): { rows: SheetLine[]; words: SheetLine[] } {
  const lines = sheet.filter((line) => !isBlank(line));
  const hasOtherSign = lines.some((line) => /[*#]/.test(line.text) && fits(line, ALL_SIGNS));
  const isSize = ({ text }: SheetLine): boolean => namesSize(text, hasOtherSign);
  const candidates = lines.filter((line) => fits(line, ALL_SIGNS) && !isSize(line));
  const width = commonest(
    (candidates.length > 0 ? candidates : lines.filter(isMostlyRow)).map(({ cells }) => cells.length),
  );
  if (width === undefined) throw new FormatError('unknownFormat', {});
  // A line of dashes underlines a title, unless the board has dashes of its own.
  const hasDashes = candidates.some(({ cells }) => cells.includes('-') && cells.some((cell) => cell !== '-'));
  const clean = candidates.filter(({ text, cells }) => cells.length === width && (hasDashes || !/^-+$/.test(text)));
  const signs = clean.every((line) => fits(line, PLAIN_SIGNS)) ? PLAIN_SIGNS : ALL_SIGNS;
  const isRow = (line: SheetLine): boolean =>
    !isBlank(line) &&
    !isSize(line) &&
    (hasDashes || !/^-+$/.test(line.text)) &&
    ((candidates.includes(line) && fits(line, signs)) || isMistyped(line, width, signs));
  const [first, last] = [sheet.findIndex(isRow), sheet.findLastIndex(isRow)];
  if (first < 0) throw new FormatError('unknownFormat', {});

  const found = sheet.slice(first, last + 1);
  // A spreadsheet leaves out the blank cells at the end of a row, and keeps those of a margin.
  const isSheet = found.some(({ cells }) => cells.includes(''));
  const left = Math.min(...found.filter((row) => !isBlank(row)).map(({ cells }) => cells.findIndex(Boolean)));
  const right = isSheet ? Math.max(...found.map(spanOf)) : found[0].cells.length;
  const rows = found.map((row, index) => {
    const { line } = row;
    const bad = row.cells.find((cell) => cell.length > 1 || !signs.includes(cell.toUpperCase()));
    if (bad) throw new FormatError('badCell', { text: excerpt(bad), signs: [...signs].join(' '), line });
    if (!isSheet && row.cells.length !== right)
      throw new FormatError('raggedRow', { expected: right, found: row.cells.length, line });
    checkSize({ rowCount: index + 1, columnCount: right - left }, { line });
    return {
      ...row,
      cells: Array.from({ length: right - left }, (_, column) => row.cells[left + column]?.toUpperCase() ?? ''),
    };
  });
  return { rows, words: lines.filter((line) => !found.includes(line)) };
}

/** `5x4` gives a size. `1x1` is a row, unless the board has another sign for its mines or its closed cells. */
function namesSize(text: string, hasOtherSign: boolean): boolean {
  return /^\d+([x×]\d+)+$/i.test(text) && (hasOtherSign || /[5-9]|0[x×]|[x×]0/i.test(text));
}

function commonest(numbers: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

function isMostlyRow({ cells }: SheetLine): boolean {
  return (
    cells.filter((cell) => cell.length === 1 && PLAIN_SIGNS.includes(cell)).length >= Math.max(2, cells.length / 2)
  );
}

/** A first or last row with a slip in it must not pass for a title, or the board would silently lose a row. */
function isMistyped(line: SheetLine, width: number, signs: string): boolean {
  const isSign = (cell: string): boolean => cell.length === 1 && signs.includes(cell.toUpperCase());
  const cells = line.cells.filter(Boolean);
  const strangers = cells.filter((cell) => !isSign(cell));
  const signCount = cells.length - strangers.length;
  // `n/a,0,1,0` has nearly all of a row's cells, and `..*. start here` a whole row as one of its words.
  if (signCount >= Math.max(width - 1, 3)) return true;
  if (width > 2 && strangers.some((word) => word.length === width && [...word].every(isSign))) return true;
  // `.o*o` and `ooooo` are as long as a row; so is `Board 1` on a narrow board, but it has a word in it.
  if (strangers.some((cell) => cell.length > 1))
    return signCount > strangers.length && Math.abs(cells.length - width) <= 1;
  const isOneSign = new Set(strangers).size === 1 && (signCount > 0 || cells.length === width);
  return ((signCount > 0 && signCount >= strangers.length) || isOneSign) && Math.abs(cells.length - width) <= 1;
}
