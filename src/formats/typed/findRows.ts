/** Separates a board's rows from the text above and below it. A row with a typo is an error, and is never dropped. */
import { checkSize } from '../checks.ts';
import { FormatError } from '../FormatError.ts';
import { excerpt } from '../printable.ts';
import type { SheetLine } from './sheet.ts';

const GRID_SIGNS = '*1.0';
const ALL_SIGNS = '012345678._-#?HF*XM';

const isSignOrBlank = (cell: string, signs: string): boolean => cell.length <= 1 && signs.includes(cell.toUpperCase());
const hasOnly = ({ cells }: SheetLine, signs: string): boolean => cells.every((cell) => isSignOrBlank(cell, signs));
const isBlank = ({ cells }: SheetLine): boolean => !cells.some(Boolean);

/** Returns the rows, in upper case and all of one width, and the other lines. */
export function findRows(sheet: readonly SheetLine[]): { rows: SheetLine[]; otherLines: SheetLine[] } {
  const lines = sheet.filter((line) => !isBlank(line));
  const hasOtherSign = lines.some((line) => /[*#]/.test(line.text) && hasOnly(line, ALL_SIGNS));
  const isSize = ({ text }: SheetLine): boolean => namesSize(text, hasOtherSign);
  const candidates = lines.filter((line) => hasOnly(line, ALL_SIGNS) && !isSize(line));
  const likelyRows = candidates.length > 0 ? candidates : lines.filter(isMostlyRow);
  const width = mostCommon(likelyRows.map(({ cells }) => cells.length));
  if (width === undefined) throw new FormatError('unknownFormat', {});
  // A line of dashes underlines a title, unless the board has dashes of its own.
  const hasDashes = candidates.some(({ cells }) => cells.includes('-') && cells.some((cell) => cell !== '-'));
  const isUnderline = ({ text }: SheetLine): boolean => !hasDashes && /^-+$/.test(text);
  const certainRows = candidates.filter((line) => line.cells.length === width && !isUnderline(line));
  const signs = certainRows.every((line) => hasOnly(line, GRID_SIGNS)) ? GRID_SIGNS : ALL_SIGNS;
  const isRow = (line: SheetLine): boolean =>
    !isBlank(line) &&
    !isSize(line) &&
    !isUnderline(line) &&
    (hasOnly(line, signs) || isMistypedRow(line, width, signs));

  const found = sheet.slice(sheet.findIndex(isRow), sheet.findLastIndex(isRow) + 1);
  if (found.length === 0) throw new FormatError('unknownFormat', {});
  return { rows: checkAndAlign(found, signs), otherLines: lines.filter((line) => !found.includes(line)) };
}

/** A spreadsheet leaves out the blank cells at the end of a row, and keeps those of a margin on the left. */
function checkAndAlign(rows: readonly SheetLine[], signs: string): SheetLine[] {
  const isSpreadsheet = rows.some(({ cells }) => cells.includes(''));
  const left = Math.min(...rows.filter((row) => !isBlank(row)).map(({ cells }) => cells.findIndex(Boolean)));
  const right = isSpreadsheet
    ? Math.max(...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1))
    : rows[0].cells.length;
  return rows.map(({ line, text, cells }, index) => {
    const bad = cells.find((cell) => !isSignOrBlank(cell, signs));
    if (bad) throw new FormatError('badCell', { text: excerpt(bad), signs: [...signs].join(' '), line });
    if (!isSpreadsheet && cells.length !== right) {
      throw new FormatError('raggedRow', { expected: right, found: cells.length, line });
    }
    checkSize({ rowCount: index + 1, columnCount: right - left }, { line });
    const aligned = Array.from({ length: right - left }, (_, column) => cells[left + column]?.toUpperCase() ?? '');
    return { line, text, cells: aligned };
  });
}

/** `5x4` gives a size. `1x1` is a row, unless the board has another sign for its mines or its closed cells. */
function namesSize(text: string, hasOtherSign: boolean): boolean {
  return /^\d+([x×]\d+)+$/i.test(text) && (hasOtherSign || /[5-9]|0[x×]|[x×]0/i.test(text));
}

function mostCommon(numbers: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

function isMostlyRow({ cells }: SheetLine): boolean {
  const signCount = cells.filter((cell) => cell.length === 1 && GRID_SIGNS.includes(cell)).length;
  return signCount >= Math.max(2, cells.length / 2);
}

/** A first or last row with a typo must not be taken for a title, or the board would silently lose a row. */
function isMistypedRow(line: SheetLine, width: number, signs: string): boolean {
  const isSign = (cell: string): boolean => isSignOrBlank(cell, signs);
  const cells = line.cells.filter(Boolean);
  const badCells = cells.filter((cell) => !isSign(cell));
  const signCount = cells.length - badCells.length;
  // `n/a,0,1,0` has nearly all of a row's cells, and `..*. start here` a whole row as one of its words.
  if (signCount >= Math.max(width - 1, 3)) return true;
  if (width > 2 && badCells.some((word) => word.length === width && [...word].every(isSign))) return true;
  // `.o*o` and `ooooo` are as long as a row; so is `Board 1` on a narrow board, but it has a word in it.
  if (Math.abs(cells.length - width) > 1) return false;
  if (badCells.some((cell) => cell.length > 1)) return signCount > badCells.length;
  const hasOneBadSign = new Set(badCells).size === 1 && (signCount > 0 || cells.length === width);
  return hasOneBadSign || (signCount > 0 && signCount >= badCells.length);
}
