/** The pictures that can be copied: a position as it stands, or the answer on the player's own screenshot. */

import type { BoardGrid } from '../../browser/board/BoardGrid.ts';
import { type Highlight, type Hint, highlightsOf, withoutStripes } from '../../coach/advice.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Fragment } from '../../solver/position.ts';
import { bitmapOf } from '../picture/reader.browser.ts';
import type { Screenshot } from './EditorModel.ts';

const CELL = 32;
const LIGHT = { lines: '#7d8696', open: '#f1f3f7', closed: '#bcc4d2' };
const DARK = { lines: '#11151c', open: '#262c38', closed: '#596275' };

/** The position as a PNG, without the coach's marks. Its digits have the colours that they have on the grid. */
export function pictureOfPosition(
  { rowCount, columnCount, cells, flags = [] }: Fragment,
  grid: BoardGrid,
): Promise<Blob> {
  const canvas = new OffscreenCanvas(columnCount * CELL + 1, rowCount * CELL + 1);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const textColour = getComputedStyle(grid.element).color;
  const isDark = textColour.match(/\d+/g)?.every((part) => Number(part) > 128);
  const { lines, open, closed } = isDark ? DARK : LIGHT;
  context.fillStyle = lines;
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, { font: `bold ${CELL * 0.7}px sans-serif`, textAlign: 'center', textBaseline: 'middle' });
  for (const [cell, digit] of Array.from(cells).entries()) {
    const row = Math.floor(cell / columnCount);
    const column = cell % columnCount;
    context.fillStyle = digit < 0 ? closed : open;
    context.fillRect(column * CELL + 1, row * CELL + 1, CELL - 1, CELL - 1);
    if (digit <= 0) continue;
    context.fillStyle = getComputedStyle(grid.buttonAt({ row, column })).color;
    context.fillText(String(digit), (column + 0.5) * CELL, (row + 0.56) * CELL);
  }
  context.fillStyle = '#d1242a';
  for (const { row, column } of flags)
    context.fill(new Path2D(`M${column * CELL + 10} ${row * CELL + 27}v-21l16 6.5-13 5.5v9z`));
  return canvas.convertToBlob();
}

const CAPTION = { font: '16px system-ui, sans-serif', lineHeight: 22, margin: 12, minWidth: 480 };
const MARKS: Partial<Record<Highlight['role'], { sign: string; colour: string }>> = {
  safe: { sign: '✓', colour: '#14702f' },
  mine: { sign: '!', colour: '#b3151a' },
  guess: { sign: '?', colour: '#1d4fb0' },
  doubt: { sign: '✕', colour: '#b3151a' },
};

/** The screenshot's board as a PNG, with the hint's marks on it and its reason below. The rest of their screen is left out. */
export async function pictureOfAnswer(
  { file, reading }: Screenshot,
  hint: Hint | undefined,
  locale: Locale,
): Promise<Blob> {
  const bitmap = await bitmapOf(file as Blob);
  const { left, top, right, bottom } = reading.box;
  const { font, lineHeight, margin, minWidth } = CAPTION;
  const columnCount = reading.rows[0].length;
  const cell = Math.max(CELL, Math.ceil(minWidth / Math.max(columnCount, reading.rows.length)));
  const boardWidth = columnCount * cell;
  const boardHeight = reading.rows.length * cell;
  const canvas = new OffscreenCanvas(Math.max(boardWidth, minWidth), 1);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const plainHint = hint && withoutStripes(hint);
  const reason = plainHint ? [locale.coach.title(plainHint), ...locale.coach.explain(plainHint)] : [];
  context.font = font;
  const fits = (line: string): boolean => context.measureText(line).width <= canvas.width - 2 * margin;
  const lines = reason.flatMap((sentence) => wrap(sentence, locale.language, fits));

  // This clears the canvas, and its font.
  canvas.height = boardHeight + (lines.length > 0 ? lines.length * lineHeight + 2 * margin : 0);
  context.fillStyle = LIGHT.open;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(bitmap, left, top, right - left, bottom - top, 0, 0, boardWidth, boardHeight);
  Object.assign(context, { font, fillStyle: DARK.lines, textBaseline: 'middle' });
  for (const [index, line] of lines.entries())
    context.fillText(line, margin, boardHeight + margin + (index + 0.5) * lineHeight);
  const isOnBoard = ({ row, column }: Highlight): boolean => reading.rows[row]?.[column] !== undefined;
  for (const highlight of plainHint ? highlightsOf(plainHint).filter(isOnBoard) : [])
    drawMark(context, highlight, cell);
  return canvas.convertToBlob();
}

/** A cell that is decided gets a disc with a sign, and a clue a frame. */
function drawMark(context: OffscreenCanvasRenderingContext2D, { row, column, role }: Highlight, cell: number): void {
  const mark = MARKS[role];
  const x = (column + 0.5) * cell;
  const y = (row + 0.5) * cell;
  const shape = new Path2D();
  if (mark) shape.arc(x, y, 0.4 * cell, 0, 2 * Math.PI);
  else shape.rect(x - 0.44 * cell, y - 0.44 * cell, 0.88 * cell, 0.88 * cell);
  // Two colours, so that one of them shows on any skin.
  Object.assign(context, { lineWidth: 0.14 * cell, strokeStyle: mark ? '#fff' : '#5c3f00' });
  context.stroke(shape);
  Object.assign(context, { lineWidth: 0.08 * cell, strokeStyle: mark?.colour ?? '#ffd24d' });
  context.stroke(shape);
  if (!mark) return;
  context.fillStyle = mark.colour;
  context.fill(shape);
  Object.assign(context, { fillStyle: '#fff', font: `bold ${0.55 * cell}px sans-serif`, textAlign: 'center' });
  context.fillText(mark.sign, x, y + 0.04 * cell);
}

/** Japanese has no spaces to break a line at, so the words are found by a segmenter. */
function wrap(sentence: string, language: string, fits: (line: string) => boolean): string[] {
  const lines = [''];
  for (const { segment, isWordLike } of new Intl.Segmenter(language, { granularity: 'word' }).segment(sentence)) {
    const last = lines.length - 1;
    if (isWordLike && !fits(lines[last] + segment)) lines.push(segment);
    else lines[last] += segment;
  }
  return lines;
}
