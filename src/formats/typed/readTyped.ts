/** A board as people type and paste it. Notes tell the player how it was read, and how else it could be. */
import { CLOSED, EDGES, type Fragment } from '../../solver/position.ts';
import type { Content, Note } from '../Content.ts';
import { checkMineCount, FormatError } from '../FormatError.ts';
import { drawPosition } from '../rows.ts';
import { findRows, isLabelSequence, type SplitLine } from './findRows.ts';
import { findReadings, type TypedBoard, type TypedReading } from './readings.ts';

/** Among other text, fewer digits than this are more likely to be part of that text than a board. */
const MIN_DIGIT_CELLS = 9;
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

  const total = totalIn(otherLines);
  const signs = rows.join('');
  if (/[#HU?]/.test(signs) && !/[1-8]/.test(signs) && (/[^#HU?F!*XM]/.test(signs) || !total)) {
    throw new FormatError('noNumbers', {});
  }
  const edgesLine = otherLines.find(({ text }) => /^open( edges?)?\s*:/i.test(text))?.text.toLowerCase();
  const openEdges = edgesLine === undefined ? undefined : EDGES.filter((edge) => edgesLine.includes(edge));
  const board = { rows, lines: lines.map(({ line }) => line), total, openEdges };
  const [first, ...others] = [...findReadings(board), ...readingsWithoutBlankRows(board)];

  const content = contentOf(first);
  const notes = [...(content.notes ?? []), ...others.map(({ legend }): Note => ({ code: 'otherReading', legend }))];
  const firstRowAndColumn = [[...rows[0]], rows.map(([sign]) => sign)];
  if (firstRowAndColumn.some((line) => line.length > 2 && isLabelSequence(line))) notes.push({ code: 'noLabels' });
  return {
    ...content,
    ...(notes.length > 0 && { notes }),
    ...(others.length > 0 && { otherReadings: others.map(contentOf) }),
  };
}

/** In a sheet of mines and blanks, a blank row at the top or the bottom may be safe cells, or a stray one. */
function readingsWithoutBlankRows(board: TypedBoard): TypedReading[] {
  const top = board.rows.findIndex((row) => row.trim());
  const bottom = board.rows.findLastIndex((row) => row.trim()) + 1;
  const rows = board.rows.slice(top, bottom);
  if (rows.length === board.rows.length || !rows.join('').includes(' ')) return [];
  return findReadings({ ...board, rows, lines: board.lines.slice(top, bottom) });
}

function contentOf({ content, legend }: TypedReading): Content {
  const notes: Note[] = [{ code: 'readAs', legend }];
  if (content.kind === 'layout') {
    checkMineCount(content.layout, content.layout.mines.length, {});
    // The game's own way of writing a layout needs no explaining.
    return legend.meanings.flatMap(({ signs }) => signs).join('') === '.*' ? content : { ...content, notes };
  }
  const { mineCount, cells, openEdges } = content.position;
  if (mineCount !== undefined && (mineCount < 0 || mineCount > cells.length)) {
    throw new FormatError('badMineCount', { found: mineCount });
  }
  if (mineCount === undefined && !openEdges) notes.push({ code: 'edgesAreWalls' });
  return { ...content, notes };
}

function isTooSmallForBoard(rows: readonly string[]): boolean {
  const signs = rows.join('');
  if (signs.includes('#')) return false;
  return /[*XH]/.test(signs) ? signs.length < 3 : rows.length < 2 || signs.length < MIN_DIGIT_CELLS;
}

function totalIn(lines: readonly SplitLine[]): TypedBoard['total'] {
  for (const { text } of lines.filter((line) => line.text.length < 100)) {
    const beginsWithLabel = /^\D*[:=]/.test(text);
    const patterns = beginsWithLabel ? MINE_COUNT_PATTERNS : MINE_COUNT_PATTERNS.toReversed();
    const count = patterns.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
    if (!count) continue;
    return { count: Number(count), isMinesLeft: /left|remain|hátra|остал|残り|:.*\d.*:/i.test(text) };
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
