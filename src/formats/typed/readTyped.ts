/**
 * A board as people type and paste it. One with mines and no closed cells is a layout; one with closed cells is a
 * position. Where a sign could mean two things, the digits decide, and a note tells the player how it was read.
 */
import type { Coordinate } from '../../model/layout.ts';
import { CLOSED, EDGES, type Fragment } from '../../solver/position.ts';
import type { Content, Note } from '../Content.ts';
import { FormatError } from '../FormatError.ts';
import { drawPosition, findSigns, layoutOfRows, signsAround } from '../rows.ts';
import { findRows, isLabelSequence, type SplitLine } from './findRows.ts';

/** Among other text, fewer digits than this are more likely to be part of that text than a board. */
const MIN_DIGIT_CELLS = 9;
const NUMBERS = '12345678';
const MINE_WORD = '(?:mines?|bombs?|akn[aá]k?|мин[ыа]?|地雷)';
/** For `Mines: 10`, `10 mines` and `9x9/10`. */
const MINE_COUNT_PATTERNS = [
  new RegExp(`${MINE_WORD}[^\\d:=,;]{0,12}[:=,;]?\\s*(-?\\d+)`, 'i'),
  new RegExp(`(\\d+)\\s*${MINE_WORD}`, 'i'),
  /^\d+ ?[x×] ?\d+ ?[x×/] ?(\d+)$/i,
];

export function readTyped(text: string): Content {
  const { rows: lines, otherLines } = findRows(text);
  const rows = lines.map(({ cells }) => cells.map((cell) => cell || ' ').join(''));
  if (otherLines.length > 0 && isTooSmallForBoard(rows)) throw new FormatError('unknownFormat', {});

  const { content, note } = interpret(rows, lines, otherLines);
  const notes: Note[] = [];
  const firstRowAndColumn = [[...rows[0]], rows.map(([sign]) => sign)];
  if (firstRowAndColumn.some((signs) => signs.length > 2 && isLabelSequence(signs))) notes.push({ code: 'noLabels' });
  if (note) notes.push(note);
  return notes.length > 0 ? { ...content, notes } : content;
}

function isTooSmallForBoard(rows: readonly string[]): boolean {
  const signs = rows.join('');
  if (signs.includes('#')) return false;
  return /[*XH]/.test(signs) ? signs.length < 3 : rows.length < 2 || signs.length < MIN_DIGIT_CELLS;
}

/** Decides which signs are mines and which are closed cells. `lines` are the rows as typed, for error messages. */
function interpret(
  rows: readonly string[],
  lines: readonly SplitLine[],
  otherLines: readonly SplitLine[],
): { content: Content; note?: Note } {
  const allSigns = rows.join('');
  const hasAny = (signs: string): boolean => [...signs].some((sign) => allSigns.includes(sign));
  const layout = (mineSigns: string): Content => ({ kind: 'layout', layout: layoutOfRows(rows, mineSigns) });
  const position = (closed: string): Content => ({ kind: 'position', position: fragmentOf(rows, closed, otherLines) });
  const couldBeClosed = (sign: string): boolean =>
    hasAny(NUMBERS) && !findWrongDigit(rows, `${sign}F`, (digit, count) => digit <= count);

  if (hasAny('#H?')) {
    if (!hasAny(NUMBERS) && (hasAny('.0_- ') || mineCountIn(otherLines, 0) === undefined)) {
      throw new FormatError('noNumbers', {});
    }
    return { content: position('#H?') };
  }
  const [mine, otherMine] = [...'*XM'].filter(hasAny);
  if (otherMine) throw badCellError(rows, lines, otherMine);
  if (mine) {
    // A 0 means only a safe cell, unless another digit shows that the board has its numbers filled in.
    const wrong = hasAny(NUMBERS) && findWrongDigit(rows, `${mine}F`, (digit, count) => digit === count);
    if (!wrong) return { content: layout(`${mine}F`) };
    if (mine === '*' && !hasAny('2345678')) return { content: layout('*1F'), note: { code: 'onesAreMines' } };
    if (!couldBeClosed(mine)) throw new FormatError('wrongDigit', { ...wrong, line: lines[wrong.row].line });
    return { content: position(mine), note: { code: 'takenAsClosed', sign: mine.toLowerCase() } };
  }
  if (!hasAny('2345678F_-')) return { content: layout('1') };
  const closed = [...'_-. '].find((sign) => hasAny(sign) && couldBeClosed(sign));
  if (closed) return { content: position(closed), note: { code: 'takenAsClosed', sign: closed } };
  if (hasAny('F') && couldBeClosed('')) return { content: position('') };
  throw badCellError(rows, lines, '2345678F_-');
}

/** The first digit that does not fit the count of these signs around it. */
function findWrongDigit(
  rows: readonly string[],
  signs: string,
  fits: (digit: number, count: number) => boolean,
): Coordinate | undefined {
  return findSigns(rows, `0${NUMBERS}`).find((cell) => {
    const count = [...signsAround(rows, cell)].filter((sign) => signs.includes(sign)).length;
    return !fits(Number(rows[cell.row][cell.column]), count);
  });
}

/** Quotes the first of these signs in the case in which it was typed. */
function badCellError(rows: readonly string[], lines: readonly SplitLine[], signs: string): FormatError {
  const [{ row, column }] = findSigns(rows, signs);
  const text = lines[row].text.match(new RegExp(`[${rows[row][column]}]`, 'i'))?.[0] ?? '';
  return new FormatError('badCell', { text, signs: '* . 0 1', line: lines[row].line });
}

/** A visible mine, as after a loss, is read as a flag. */
function fragmentOf(rows: readonly string[], closedSigns: string, otherLines: readonly SplitLine[]): Fragment {
  const flagSigns = [...'F*XM'].filter((sign) => !closedSigns.includes(sign)).join('');
  const cells = [...rows.join('')].map((sign) =>
    (closedSigns + flagSigns).includes(sign) ? CLOSED : Number(sign) || 0,
  );
  const mineCount = mineCountIn(otherLines, findSigns(rows, flagSigns.replace(/[*M]/g, '')).length);
  if (mineCount !== undefined && (mineCount < 0 || mineCount > cells.length))
    throw new FormatError('badMineCount', { found: mineCount });
  const edgesLine = otherLines.find(({ text }) => /^open( edges?)?\s*:/i.test(text))?.text.toLowerCase();
  return {
    rowCount: rows.length,
    columnCount: rows[0].length,
    mineCount,
    cells,
    flags: findSigns(rows, flagSigns),
    ...(edgesLine && { openEdges: EDGES.filter((edge) => edgesLine.includes(edge)) }),
  };
}

/** The total number of mines. Where a line gives the mines left, as the terminal game does, the flags are added. */
function mineCountIn(lines: readonly SplitLine[], flagCount: number): number | undefined {
  for (const { text } of lines.filter((line) => line.text.length < 100)) {
    const beginsWithLabel = /^\D*[:=]/.test(text);
    const patterns = beginsWithLabel ? MINE_COUNT_PATTERNS : MINE_COUNT_PATTERNS.toReversed();
    const count = patterns.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    if (!count) continue;
    const countsMinesLeft = /left|remain|hátra|остал|残り|:.*\d.*:/i.test(text);
    return Number(count) + (countsMinesLeft ? flagCount : 0);
  }
  return undefined;
}

/** The text that `readTyped` reads back as the same position. */
export function writeTyped(position: Fragment): string {
  const { mineCount, openEdges = [] } = position;
  const lines = drawPosition(position, (digit) => (digit === CLOSED ? '#' : String(digit || '.')));
  if (mineCount !== undefined) lines.push(`Mines: ${mineCount}`);
  if (openEdges.length > 0) lines.push(`Open edges: ${openEdges.join(' ')}`);
  return `${lines.join('\n')}\n`;
}
