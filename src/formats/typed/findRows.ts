/**
 * Finds a board's rows in typed or pasted text. It splits each line into cells, removes table borders and labels, and
 * then separates the rows from the text above and below them. A row with a typo is an error, and is never dropped.
 */
import { LAYOUT_SIDE } from '../../model/settings.ts';
import { checkSize, FormatError } from '../FormatError.ts';
import { excerpt, type Line, lineBreakOf, MAX_BOARD_LINES, MAX_TYPED_LENGTH } from '../text.ts';
import { CELL_SIGNS, plainSigns } from './signs.ts';
import { withBlanksAsCells, withNamedTotal, withoutArraySyntax } from './tidy.ts';

export interface SplitLine extends Line {
  /** A blank cell of a spreadsheet is ''. */
  readonly cells: readonly string[];
}

const SEPARATORS = ['\t', ';', ',', '|'];
const GRID_SIGNS = '*1.0';
/** Those that a message lists. */
const USUAL_SIGNS = '012345678.#F*';

const isSignOrBlank = (cell: string, signs: string): boolean => cell.length <= 1 && signs.includes(cell.toUpperCase());
const hasOnly = ({ cells }: SplitLine, signs: string): boolean => cells.every((cell) => isSignOrBlank(cell, signs));
const isBlank = ({ cells }: SplitLine): boolean => !cells.some(Boolean);

/** Returns the rows, in upper case and all of one width, and the other lines. */
export function findRows(whole: string): { rows: SplitLine[]; otherLines: SplitLine[] } {
  const texts = withNamedTotal(splitIntoLines(whole).map(plainSigns).map(withoutArraySyntax));
  const labelled = splitIntoCells(texts);
  const unlabelled = withoutLabels(labelled);
  // The spaces after a label are not cells.
  const hasLabels = labelled.some((line, index) => line !== unlabelled[index]);
  const allLines = hasLabels ? unlabelled : splitIntoCells(withBlanksAsCells(texts));
  const lines = allLines.filter((line) => !isBlank(line));
  const hasOtherSign = lines.some((line) => /[*#]/.test(line.text) && hasOnly(line, CELL_SIGNS));
  const isSize = ({ text }: SplitLine): boolean => namesSize(text, hasOtherSign);
  const candidates = lines.filter((line) => hasOnly(line, CELL_SIGNS) && !isSize(line));
  const likelyRows = candidates.length > 0 ? candidates : lines.filter(isMostlyRow);
  const width = mostCommon(likelyRows.map(({ cells }) => cells.length));
  if (width === undefined) throw new FormatError('unknownFormat', {});
  // A line of dashes underlines a title, unless the board has dashes of its own.
  const hasDashes = candidates.some(({ cells }) => cells.includes('-') && cells.some((cell) => cell !== '-'));
  const isUnderline = ({ text }: SplitLine): boolean => !hasDashes && /^-+$/.test(text);
  const certainRows = candidates.filter((line) => line.cells.length === width && !isUnderline(line));
  const signs = certainRows.every((line) => hasOnly(line, GRID_SIGNS)) ? GRID_SIGNS : CELL_SIGNS;
  const isRow = (line: SplitLine): boolean =>
    !isBlank(line) &&
    !isSize(line) &&
    !isUnderline(line) &&
    (hasOnly(line, signs) || isMistypedRow(line, width, signs));

  const found = allLines.slice(allLines.findIndex(isRow), allLines.findLastIndex(isRow) + 1);
  if (found.length === 0) throw new FormatError('unknownFormat', {});
  const otherLines = lines.filter((line) => !found.includes(line));
  // Where a blank is the only sign for a safe cell, a blank row or column at the edge is a part of the board.
  const isSheetOfMines = found.every((line) => hasOnly(line, '*XM')) && found.some(({ cells }) => cells.includes(''));
  const sheet = isSheetOfMines ? withBlankRowsAround(found, allLines) : found;
  return { rows: checkAndAlign(sheet, signs, isSheetOfMines), otherLines };
}

/** A blank row beside a title or a note only sets it apart. */
function withBlankRowsAround(rows: readonly SplitLine[], lines: readonly SplitLine[]): SplitLine[] {
  const above = lines.slice(0, lines.indexOf(rows[0]));
  const below = lines.slice(above.length + rows.length);
  return [...(above.every(isBlank) ? above : []), ...rows, ...(below.every(isBlank) ? below : [])];
}

/** A spreadsheet leaves out the blank cells at the end of a row, and keeps those of a margin on the left. */
function checkAndAlign(rows: readonly SplitLine[], signs: string, keepsMargins: boolean): SplitLine[] {
  const isSpreadsheet = rows.some(({ cells }) => cells.includes(''));
  const left = keepsMargins
    ? 0
    : Math.min(...rows.filter((row) => !isBlank(row)).map(({ cells }) => cells.findIndex(Boolean)));
  const right = isSpreadsheet
    ? Math.max(...rows.map(({ cells }) => (keepsMargins ? cells.length : cells.findLastIndex(Boolean) + 1)))
    : rows[0].cells.length;
  return rows.map(({ line, text, cells }, index) => {
    const bad = cells.find((cell) => !isSignOrBlank(cell, signs));
    if (bad)
      throw new FormatError('badCell', {
        text: excerpt(bad),
        signs: [...(signs === GRID_SIGNS ? signs : USUAL_SIGNS)].join(' '),
        line,
      });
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

function isMostlyRow({ cells }: SplitLine): boolean {
  const signCount = cells.filter((cell) => cell.length === 1 && GRID_SIGNS.includes(cell)).length;
  return signCount >= Math.max(2, cells.length / 2);
}

/** A first or last row with a typo must not be taken for a title, or the board would silently lose a row. */
function isMistypedRow(line: SplitLine, width: number, signs: string): boolean {
  const isSign = (cell: string): boolean => isSignOrBlank(cell, signs);
  const cells = line.cells.filter(Boolean);
  const badCells = cells.filter((cell) => !isSign(cell));
  const signCount = cells.length - badCells.length;
  // `n/a,0,1,0` has nearly all of a row's cells, and `..*. start here` a whole row as one of its words.
  if (signCount >= Math.max(width - 1, 3)) return true;
  if (width > 2 && badCells.some((word) => word.length === width && [...word].every(isSign))) return true;
  // `,,x,,Remark` is a row of a sheet, with a remark beside it.
  if (line.cells.length > width && line.cells.includes('') && cells.some((cell) => /^[*x#]$/i.test(cell))) return true;
  // `.o*o` and `ooooo` are as long as a row; so is `Board 1` on a narrow board, but it has a word in it.
  if (Math.abs(cells.length - width) > 1) return false;
  if (badCells.some((cell) => cell.length > 1)) return signCount > badCells.length;
  const hasOneBadSign = new Set(badCells).size === 1 && (signCount > 0 || cells.length === width);
  return hasOneBadSign || (signCount > 0 && signCount >= badCells.length);
}

function splitIntoLines(whole: string): string[] {
  // The tabs at the very end are the blank cells of a last row.
  const end = whole.trimEnd().length;
  const trimmed = whole.slice(0, end) + (/^[\t\r\n]*\t/.exec(whole.slice(end, end + MAX_BOARD_LINES))?.[0] ?? '');
  if (trimmed.length > 4 * MAX_TYPED_LENGTH) throw new FormatError('badSize', { max: LAYOUT_SIDE.max });
  const lines = trimmed
    .split(lineBreakOf(trimmed), MAX_BOARD_LINES + 1)
    // A program may print all the rows of an array on one line.
    .flatMap((line) => (line.includes('[[') ? line.split(/(?<=\]),? ?(?=\[)/) : line));
  if (lines.length > MAX_BOARD_LINES) throw new FormatError('tooLong', {});
  return lines;
}

function splitIntoCells(texts: readonly string[]): SplitLine[] {
  const separator = SEPARATORS.find((candidate) => texts.some((text) => separatesCells(candidate, text)));
  return texts.flatMap((text, index) => {
    const isSeparated = separator !== undefined && text.includes(separator);
    if (isBorder(text) || !(isSeparated || text.trim())) return [];
    const cells = isSeparated ? text.split(separator).map((cell) => cell.trim()) : wordsOf(text);
    return { line: index + 1, text: text.trim(), cells };
  });
}

/** Whether the line splits into at least two single signs, or is a nearly blank row of a CSV file, such as `,,,*`. */
function separatesCells(separator: string, text: string): boolean {
  const cells = text.trim().split(separator);
  if (cells.filter((cell) => cell.trim().length === 1).length > 1) return true;
  const fields = text.split(separator);
  const isNearlyBlank = fields.length > 2 && fields.join('').trim().length <= 1;
  // Tabs before a sign may be only its indentation.
  return isNearlyBlank && /[,;]|\S\t\t/.test(text) && separator !== '|';
}

/** A code fence, or a line such as `+---+` or `|:--|`. But `| - | - |` is a row of cells. */
function isBorder(text: string): boolean {
  const trimmed = text.trim();
  if (/^```\w*$/.test(trimmed)) return true;
  return /^[-=+|: ]*$/.test(trimmed) && /[=+|]/.test(trimmed) && !/^[| ]*(- *\|[| ]*)*$/.test(text);
}

/** Splits a line at its spaces, or into characters if it has none. */
function wordsOf(text: string): string[] {
  const words = text
    .replace(/^[\s,;|]+|\|/g, ' ')
    .trim()
    .split(/\s+/);
  return words.length === 1 ? [...words[0]] : words;
}

/** Column labels are removed above and below the rows. Labels that could be the board's own digits are left in. */
function withoutLabels(lines: readonly SplitLine[]): SplitLine[] {
  const { rows, header } = findLabelledRows(lines);
  const labels = rows.map((row) => filledCells(row)[0]);
  const hasHeader = isHeader(header) && filledCells(header).length === Math.max(...rows.map(widthAfterLabel));
  // As in `1 ..*.` or `1 | . . * .`
  const labelsStandApart =
    rows.every((row) => filledCells(row).length === 2 && widthAfterLabel(row) > 1) ||
    rows.every(({ text }) => /^\w+ ?\|[^|]*\|?$/.test(text));
  const hasLabels =
    (isLabelSequence(labels) && (hasHeader || labelsStandApart || !couldBeDigits(labels))) ||
    (hasHeader && labels.length === 1 && labels[0] === '1');
  return lines.flatMap((line) => {
    if (hasLabels && rows.includes(line)) return { ...line, cells: cellsAfterLabel(line) };
    const isKnownHeader = hasLabels && hasHeader && line.text === header.text;
    return isHeader(line) && (isKnownHeader || !couldBeDigits(filledCells(line))) ? [] : line;
  });
}

/** The first run of lines that may each begin with a label, and the line above them. */
function findLabelledRows(lines: readonly SplitLine[]): { rows: SplitLine[]; header?: SplitLine } {
  const isAboveItsRows = (line: SplitLine, next?: SplitLine): boolean =>
    isHeader(line) && next !== undefined && filledCells(line).length <= cellsAfterLabel(next).length;
  const top = lines.findIndex((line, index) => mayHaveLabel(line) && !isAboveItsRows(line, lines[index + 1]));
  if (top < 0) return { rows: [] };
  const header = lines[top - 1];
  const repeatsHeader = (line: SplitLine): boolean => isHeader(line) && line.text === header?.text;
  const end = lines.findIndex((line, index) => index > top && (!mayHaveLabel(line) || repeatsHeader(line)));
  return { rows: lines.slice(top, end < 0 ? undefined : end), header };
}

/** Whether these count up from 0, 1 or A, or down to it. */
export function isLabelSequence(labels: readonly string[]): boolean {
  const numbers = labels.map(labelNumber);
  const rising = numbers[0] > numbers[1] ? numbers.toReversed() : numbers;
  return labels.length > 1 && rising[0] <= 1 && rising.every((number, index) => number === rising[0] + index);
}

/** 3 for `3`, `3:` or `C`. NaN for what is no label. */
function labelNumber(label = ''): number {
  return /^[a-z]$/i.test(label) ? Number.parseInt(label, 36) - 9 : Number(/^(\d+)[:.)]?$/.exec(label)?.[1]);
}

function mayHaveLabel(line: SplitLine): boolean {
  return (
    /[\s,;|]/.test(line.text) &&
    labelNumber(filledCells(line)[0]) >= 0 &&
    widthAfterLabel(line) > 0 &&
    cellsAfterLabel(line).every((cell) => cell.length <= 1)
  );
}

function cellsAfterLabel({ cells }: SplitLine): readonly string[] {
  const rest = cells.slice(cells.findIndex(Boolean) + 1);
  return rest.length === 1 ? [...rest[0]] : rest;
}

const filledCells = ({ cells }: SplitLine): string[] => cells.filter(Boolean);
const widthAfterLabel = (line: SplitLine): number => cellsAfterLabel(line).findLastIndex(Boolean) + 1;
const isHeader = (line?: SplitLine): line is SplitLine => line !== undefined && isLabelSequence(filledCells(line));
const couldBeDigits = (labels: readonly string[]): boolean => labels.every((label) => /^[0-8]$/.test(label));
