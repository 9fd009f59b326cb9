/** Typed or pasted text as lines of cells, without what only frames them: separators, margins, rules and labels. */
import { LAYOUT_SIDE } from '../../model/settings.ts';
import { FormatError } from '../FormatError.ts';
import { MAX_TYPED_LENGTH } from '../text.ts';

export interface SheetLine {
  /** Its number, counted from 1. */
  readonly line: number;
  readonly text: string;
  /** A blank cell of a spreadsheet is ''. */
  readonly cells: readonly string[];
}

const DIGIT_NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
/** A chat's emoji, and their names between colons. A square is a closed cell or an empty one, as the rest tells. */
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
  const raw = trimmed
    .split(trimmed.includes('\n') ? '\n' : '\r')
    .map((text, index) => ({ line: index + 1, text: plainSigns(text) }));
  const isBetweenCells =
    (mark: string) =>
    ({ text }: { text: string }): boolean =>
      text
        .trim()
        .split(mark)
        .filter((cell) => cell.trim().length === 1).length > 1 ||
      (mark !== '\t' && /^[,;]{2,}\S?$/.test(text) && text.includes(mark));
  const separator = ['\t', ';', ',', '|'].find((mark) => raw.some(isBetweenCells(mark)));
  const lines = raw.flatMap(({ line, text }) => {
    const isSeparated = separator !== undefined && text.includes(separator);
    const isRule = /^\s*(```\w*|[-=+|: ]*[=+|][-=+|: ]*)\s*$/.test(text) && !/^[| ]*(- *\|[| ]*)*$/.test(text);
    if (isRule || !(isSeparated || text.trim())) return [];
    return {
      line,
      text: text.trim(),
      cells: isSeparated ? text.split(separator).map((cell) => cell.trim()) : wordsOf(text),
    };
  });
  return withoutLabels(lines);
}

function plainSigns(text: string): string {
  const unquoted = text
    .normalize('NFKC')
    .replace(/\|\||["`]|[\p{Cf}\r]|\uFE0F|\u20E3/gu, (mark) => (mark === '`' && text.includes('```') ? mark : ''));
  const named = unquoted.replace(/:(\w+):/g, (code, name) =>
    DIGIT_NAMES.includes(name) ? String(DIGIT_NAMES.indexOf(name)) : code,
  );
  // The terminal puts brackets round its cursor and round lit numbers.
  return EMOJI.reduce((plain, [emoji, sign]) => plain.replace(emoji, sign), named).replace(/[([](\S)[)\]]/g, ' $1 ');
}

function wordsOf(text: string): string[] {
  const words = text
    .replace(/^[\s,;|]+|\|/g, ' ')
    .trim()
    .split(/\s+/);
  return words.length === 1 ? [...words[0]] : words;
}

const numberOf = (label = ''): number =>
  /^[a-z]$/i.test(label) ? Number.parseInt(label, 36) - 9 : Number(/^(\d+)[:.)]?$/.exec(label)?.[1]);

/** Whether these count up from 0, 1 or A, or down to it. */
export function isRuler(labels: readonly string[]): boolean {
  const numbers = labels.map(numberOf);
  const rising = numbers[0] > numbers[1] ? numbers.toReversed() : numbers;
  return labels.length > 1 && rising[0] <= 1 && rising.every((number, index) => number === rising[0] + index);
}

/** Labels that could as well be the board's own digits are left in. */
function withoutLabels(lines: readonly SheetLine[]): SheetLine[] {
  const filled = ({ cells }: SheetLine): string[] => cells.filter(Boolean);
  const afterLabel = (line: SheetLine): readonly string[] => {
    const rest = line.cells.slice(line.cells.findIndex(Boolean) + 1);
    return rest.length === 1 ? [...rest[0]] : rest;
  };
  const widthOf = (line: SheetLine): number => afterLabel(line).findLastIndex(Boolean) + 1;
  const isLabelled = (line: SheetLine): boolean =>
    /[\s,;|]/.test(line.text) &&
    numberOf(filled(line)[0]) >= 0 &&
    widthOf(line) > 0 &&
    afterLabel(line).every((cell) => cell.length <= 1);
  const isHeader = (line?: SheetLine): line is SheetLine => line !== undefined && isRuler(filled(line));
  const canBeDigits = (labels: readonly string[]): boolean => labels.every((label) => /^[0-8]$/.test(label));

  const top = lines.findIndex(
    (line, index) =>
      isLabelled(line) &&
      !(isHeader(line) && lines[index + 1] && filled(line).length <= afterLabel(lines[index + 1]).length),
  );
  const end = lines.findIndex(
    (line, index) => index > top && (!isLabelled(line) || (isHeader(line) && line.text === lines[top - 1]?.text)),
  );
  const rows = top < 0 ? [] : lines.slice(top, end < 0 ? undefined : end);
  const labels = rows.map((row) => filled(row)[0]);
  const header = lines[top - 1];
  const hasHeader = isHeader(header) && filled(header).length === Math.max(...rows.map(widthOf));
  const areSetOff =
    rows.every((row) => filled(row).length === 2 && widthOf(row) > 1) ||
    rows.every(({ text }) => /^\w+ ?\|[^|]*\|?$/.test(text));
  const hasLabels =
    (isRuler(labels) && (hasHeader || areSetOff || !canBeDigits(labels))) || (hasHeader && `${labels}` === '1');
  return lines.flatMap((line) => {
    if (hasLabels && rows.includes(line)) return { ...line, cells: afterLabel(line) };
    return isHeader(line) && ((hasLabels && hasHeader && line.text === header.text) || !canBeDigits(filled(line)))
      ? []
      : line;
  });
}
