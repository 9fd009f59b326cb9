/**
 * A board as people type and paste it. One with mines and no closed cells is a layout; one with closed cells is a
 * position. Where a sign could mean two things and the digits do not settle it, the reading is noted or refused.
 */
import type { Coordinate } from '../../model/layout.ts';
import { CLOSED, EDGES, type Fragment } from '../../solver/position.ts';
import type { Content, Note } from '../Content.ts';
import { checkMineCount } from '../checks.ts';
import { FormatError } from '../FormatError.ts';
import { findSigns } from '../rows.ts';
import { findRows } from './findRows.ts';
import { isRuler, type SheetLine, sheetOf } from './sheet.ts';

/** With fewer cells, digits among words are likelier to be part of the words. */
const LEAST_BARE_CELLS = 9;

export function readTyped(text: string): Content {
  const { rows: lines, words } = findRows(sheetOf(text));
  const rows = lines.map(({ cells }) => cells.map((cell) => cell || ' ').join(''));
  const all = rows.join('');
  const has = (signs: string): boolean => [...signs].some((sign) => all.includes(sign));
  const refuse = (signs: string): FormatError => {
    const [{ row, column }] = findSigns(rows, signs);
    return new FormatError('badCell', {
      text: lines[row].text.match(new RegExp(`[${rows[row][column]}]`, 'i'))?.[0] ?? '',
      signs: '* . 0 1',
      line: lines[row].line,
    });
  };
  if (
    words.length > 0 &&
    !has('#') &&
    (has('*XH') ? all.length < 3 : rows.length < 2 || all.length < LEAST_BARE_CELLS)
  ) {
    throw new FormatError('unknownFormat', {});
  }

  const [firstRow, firstColumn] = [[...rows[0]], rows.map(([sign]) => sign)];
  const notes: Note[] = [firstRow, firstColumn].some((signs) => signs.length > 2 && isRuler(signs))
    ? [{ code: 'noLabels' }]
    : [];
  const noted = (content: Content, ...more: Note[]): Content =>
    notes.length + more.length > 0 ? { ...content, notes: [...notes, ...more] } : content;
  const layout = (mineSigns: string): Content => layoutOf(rows, mineSigns);
  const position = (closedSigns: string): Content => ({
    kind: 'position',
    position: fragmentOf(rows, closedSigns, words),
  });
  const unfit = (signs: string, fits: (digit: number, count: number) => boolean): Coordinate | undefined =>
    findSigns(rows, '012345678').find(
      (cell) => !fits(Number(rows[cell.row][cell.column]), countAround(rows, cell, signs)),
    );
  const couldBeClosed = (signs: string): boolean =>
    has('12345678') && !unfit(`${signs}F`, (digit, count) => digit <= count);

  if (has('#H?')) {
    if (!has('12345678') && (has('.0_- ') || mineCountIn(words, 0) === undefined))
      throw new FormatError('noNumbers', {});
    return noted(position('#H?'));
  }
  const [mine, otherMine] = [...'*XM'].filter(has);
  if (otherMine) throw refuse(otherMine);
  if (mine) {
    // Zeros are only safe cells, until another digit shows that the board has its numbers.
    const wrong = has('12345678') ? unfit(`${mine}F`, (digit, count) => digit === count) : undefined;
    if (!wrong) return noted(layout(`${mine}F`));
    if (mine === '*' && !has('2345678')) return noted(layout('*1F'), { code: 'onesAreMines' });
    if (couldBeClosed(mine)) return noted(position(mine), { code: 'takenAsClosed', sign: mine.toLowerCase() });
    throw new FormatError('wrongDigit', { ...wrong, line: lines[wrong.row].line });
  }
  if (!has('2345678F_-')) return noted(layout('1'));
  const closed = [...'_-. '].find((sign) => has(sign) && couldBeClosed(sign));
  if (closed) return noted(position(closed), { code: 'takenAsClosed', sign: closed });
  if (has('F') && couldBeClosed('')) return noted(position(''));
  throw refuse('2345678F_-');
}

function layoutOf(rows: readonly string[], mineSigns: string): Content {
  const layout = { rowCount: rows.length, columnCount: rows[0].length, mines: findSigns(rows, mineSigns) };
  checkMineCount(layout, layout.mines.length, {});
  return { kind: 'layout', layout };
}

/** A mine that is on show, as after a loss, is as good as a flag. */
function fragmentOf(rows: readonly string[], closedSigns: string, words: readonly SheetLine[]): Fragment {
  const flagSigns = [...'F*XM'].filter((sign) => !closedSigns.includes(sign)).join('');
  const cells = [...rows.join('')].map((sign) =>
    (closedSigns + flagSigns).includes(sign) ? CLOSED : Number(sign) || 0,
  );
  const mineCount = mineCountIn(words, findSigns(rows, flagSigns.replace(/[*M]/g, '')).length);
  if (mineCount !== undefined && (mineCount < 0 || mineCount > cells.length))
    throw new FormatError('badMineCount', { found: mineCount });
  const named = words.find(({ text }) => /^open( edges?)?\s*:/i.test(text))?.text.toLowerCase();
  const openEdges = named ? { openEdges: EDGES.filter((edge) => named.includes(edge)) } : {};
  return {
    rowCount: rows.length,
    columnCount: rows[0].length,
    mineCount,
    cells,
    flags: findSigns(rows, flagSigns),
    ...openEdges,
  };
}

/** From a line such as `10 mines` or `9x9/10`. A count of the mines left, as under the game's own board, lacks the flags. */
function mineCountIn(words: readonly SheetLine[], flagCount: number): number | undefined {
  const word = '(?:mines?|bombs?|akn[aá]k?|мин[ыа]?|地雷)';
  const patterns = [
    `${word}[^\\d:=,;]{0,12}[:=,;]?\\s*(-?\\d+)`,
    `(\\d+)\\s*${word}`,
    '^\\d+ ?[x×] ?\\d+ ?[x×/] ?(\\d+)$',
  ].map((source) => new RegExp(source, 'i'));
  for (const { text } of words.filter((line) => line.text.length < 100)) {
    const count = (/^\D*[:=]/.test(text) ? patterns : patterns.toReversed())
      .map((pattern) => pattern.exec(text)?.[1])
      .find(Boolean);
    if (count) return Number(count) + (/left|remain|hátra|остал|残り|:.*\d.*:/i.test(text) ? flagCount : 0);
  }
  return undefined;
}

function countAround(rows: readonly string[], { row, column }: Coordinate, signs: string): number {
  const block = rows
    .slice(Math.max(row - 1, 0), row + 2)
    .flatMap((line) => [...line.slice(Math.max(column - 1, 0), column + 2)]);
  return block.filter((sign) => signs.includes(sign)).length;
}

/** The text that `readTyped` reads back as the same position. */
export function writeTyped({ rowCount, columnCount, mineCount, cells, flags = [], openEdges = [] }: Fragment): string {
  const signs = Array.from(cells, (digit) => (digit === CLOSED ? '#' : String(digit || '.')));
  for (const { row, column } of flags) signs[row * columnCount + column] = 'F';
  const rows = Array.from({ length: rowCount }, (_, row) =>
    signs.slice(row * columnCount, (row + 1) * columnCount).join(''),
  );
  const total = mineCount === undefined ? [] : [`Mines: ${mineCount}`];
  return [...rows, ...total, ...(openEdges.length > 0 ? [`Open edges: ${openEdges.join(' ')}`] : []), ''].join('\n');
}
