/** Splits typed or pasted text into lines of cells, and removes separators, table borders, and row and column labels. */
import { LAYOUT_SIDE } from '../../model/settings.ts';
import { FormatError } from '../FormatError.ts';
import { type Line, MAX_TYPED_LENGTH } from '../text.ts';

export interface SheetLine extends Line {
  /** A blank cell of a spreadsheet is ''. */
  readonly cells: readonly string[];
}

const SEPARATORS = ['\t', ';', ',', '|'];
const DIGIT_NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
/** Emoji, and their names between colons as in a chat. A square may be closed or empty: the digits decide that later. */
const EMOJI: [RegExp, string][] = [
  [/[💣💥]|:(bomb|boom):/gu, '*'],
  [/[🚩⚑]|:triangular_flag_on_post:/gu, 'F'],
  [/[⬜⬛◻◼🟦🟩🔲🔳□]|:\w+_square:/gu, '_'],
  [/[■▒░█]/gu, '#'],
  [/[。·]/gu, '.'],
  [/、/gu, ','],
];

export function sheetOf(whole: string): SheetLine[] {
  const trimmed = whole.trimEnd();
  if (trimmed.length > 4 * MAX_TYPED_LENGTH) throw new FormatError('badSize', { max: LAYOUT_SIDE.max });
  const texts = trimmed.split(trimmed.includes('\n') ? '\n' : '\r').map(plainSigns);
  const separator = SEPARATORS.find((candidate) => texts.some((text) => separatesCells(candidate, text)));
  const lines = texts.flatMap((text, index) => {
    const isSeparated = separator !== undefined && text.includes(separator);
    if (isBorder(text) || !(isSeparated || text.trim())) return [];
    const cells = isSeparated ? text.split(separator).map((cell) => cell.trim()) : wordsOf(text);
    return { line: index + 1, text: text.trim(), cells };
  });
  return withoutLabels(lines);
}

/** Whether the line splits into at least two single signs, or is a nearly blank row of a CSV file, such as `,,,*`. */
function separatesCells(separator: string, text: string): boolean {
  const cells = text.trim().split(separator);
  if (cells.filter((cell) => cell.trim().length === 1).length > 1) return true;
  return /^[,;]{2,}\S?$/.test(text) && text.includes(separator);
}

/** A code fence, or a line such as `+---+` or `|:--|`. But `| - | - |` is a row of cells. */
function isBorder(text: string): boolean {
  return /^\s*(```\w*|[-=+|: ]*[=+|][-=+|: ]*)\s*$/.test(text) && !/^[| ]*(- *\|[| ]*)*$/.test(text);
}

/** Removes quotes, a chat's spoiler bars and invisible characters, and turns emoji into ASCII signs. */
function plainSigns(text: string): string {
  let plain = text.normalize('NFKC').replace(/\|\||"|[\p{Cf}\r]|\uFE0F|\u20E3/gu, '');
  // A code fence keeps its backticks, so that `isBorder` finds it.
  if (!text.includes('```')) plain = plain.replaceAll('`', '');
  plain = plain.replace(/:(\w+):/g, (code, name) =>
    DIGIT_NAMES.includes(name) ? `${DIGIT_NAMES.indexOf(name)}` : code,
  );
  for (const [emoji, sign] of EMOJI) plain = plain.replace(emoji, sign);
  // The terminal game puts brackets round its cursor and round highlighted numbers.
  return plain.replace(/[([](\S)[)\]]/g, ' $1 ');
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
function withoutLabels(lines: readonly SheetLine[]): SheetLine[] {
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
function findLabelledRows(lines: readonly SheetLine[]): { rows: SheetLine[]; header?: SheetLine } {
  const isAboveItsRows = (line: SheetLine, next?: SheetLine): boolean =>
    isHeader(line) && next !== undefined && filledCells(line).length <= cellsAfterLabel(next).length;
  const top = lines.findIndex((line, index) => mayHaveLabel(line) && !isAboveItsRows(line, lines[index + 1]));
  if (top < 0) return { rows: [] };
  const header = lines[top - 1];
  const repeatsHeader = (line: SheetLine): boolean => isHeader(line) && line.text === header?.text;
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

function mayHaveLabel(line: SheetLine): boolean {
  return (
    /[\s,;|]/.test(line.text) &&
    labelNumber(filledCells(line)[0]) >= 0 &&
    widthAfterLabel(line) > 0 &&
    cellsAfterLabel(line).every((cell) => cell.length <= 1)
  );
}

function cellsAfterLabel({ cells }: SheetLine): readonly string[] {
  const rest = cells.slice(cells.findIndex(Boolean) + 1);
  return rest.length === 1 ? [...rest[0]] : rest;
}

const filledCells = ({ cells }: SheetLine): string[] => cells.filter(Boolean);
const widthAfterLabel = (line: SheetLine): number => cellsAfterLabel(line).findLastIndex(Boolean) + 1;
const isHeader = (line?: SheetLine): line is SheetLine => line !== undefined && isLabelSequence(filledCells(line));
const couldBeDigits = (labels: readonly string[]): boolean => labels.every((label) => /^[0-8]$/.test(label));
