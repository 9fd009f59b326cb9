/** RAWVF, the replay as text: `Key: value` lines, then `Board:` and a grid of `*` and `0`, then an event to a line. */
import { measureGame } from '../history/figures.ts';
import { levelOf } from '../history/results.ts';
import { modeOf, type SavedGame, type TimedMove } from '../history/savedGame.ts';
import { PIXELS_PER_CELL, type TracePoint } from '../history/trace.ts';
import type { MineLayout } from '../model/layout.ts';
import { FormatError } from './FormatError.ts';
import { type EventCode, MouseReplay } from './MouseReplay.ts';
import { playerName, readTimestamp, writeTimestamp } from './replayFields.ts';
import { drawLayout, readLayoutRows } from './rows.ts';
import { encodeLines, excerpt, type Line, linesOf, typedLinesOf } from './text.ts';

/** By key, in lower case. */
type Header = Map<string, Line & { value: string }>;

/** Header keys that change the rules when they are on. */
const RULE_SWITCHES = ['superflag', 'autoflag', 'lawnmower', 'elmartechnique', 'nonomouse'];
/** Real headers have about twenty keys. */
const MAX_KEYS = 1000;
const BOARD_LINE = /^board\s*:$/i;
/** `1.25 lc 3 4 (40 56)`. Only the pixels are read, since some programs count cells from 0 and others from 1. */
const MOUSE_LINE =
  /^(-?\d{1,9}(?:[.,]\d+)?)\s+(mv|[lrm][cr]|sc|mt)(?:(?:\s+-?\d+\s+-?\d+)?\s*\(\s*(-?\d+)\s+(-?\d+)\s*\)(?:\s*\([lrm]*\))?)?$/;
/** Lines that say what a click did to the board. Our own model works that out again. */
const SKIPPED_LINE =
  /^(?:-?[\d.,]+\s+)?(?:number[0-8]|closed|flag|pressed|questionmark|pressedqm|blast|start|boom|won|lost|defeat|nonstandard|s[xy])(?:\s|$)|^events\s*:$/;
const CLICK_EVENTS = { open: ['lc', 'lr'], mark: ['rc', 'rr'], chord: ['mc', 'mr'] } as const;

/** Every header key is optional, and `Board:` alone could be the title of a plain grid. */
export function isRawvf(text: string): boolean {
  if (/^[ \t]*(rawvf_version[ \t]*:|events[ \t]*:[ \t]*$)/im.test(text)) return true;
  return (
    /^[ \t]*board[ \t]*:\s*[*0]+[ \t]*$/im.test(text) &&
    /^[ \t]*((width|height|program)[ \t]*:|-?\d+\.\d+[ \t]+[a-z]{2})/im.test(text)
  );
}

export function readRawvf(text: string): SavedGame {
  const { header, boardLine } = readHeader(text);
  checkRules(header);
  const layout = readLayoutRows(rowsAfter(text, boardLine), '*', '0');
  checkStatedCounts(header, layout);
  const replay = new MouseReplay(layout, {
    questionMarks: isOn(header, 'marks') || isOn(header, 'questionmarks'),
    superClick: isOn(header, 'superclick'),
    cellSize: numberIn(header, 'squaresize') ?? PIXELS_PER_CELL,
  });
  let rowsLeft = layout.rowCount;
  for (const line of linesOf(text)) {
    if (line.line <= boardLine) continue;
    if (rowsLeft > 0) {
      rowsLeft--;
      continue;
    }
    // A file may hold further games, each with its own description.
    if (/^description\s*:/i.test(line.text)) break;
    if (BOARD_LINE.test(line.text) || /^(\S+\s+)?reset\b/i.test(line.text)) throw lineError('otherRules', line);
    if (!replay.hasEnded) playLine(line, replay);
  }
  const modes = header.get('mode')?.value.toLowerCase().split(/\W+/) ?? [];
  const mode = (['cheat', 'upk'] as const).find((name) => modes.includes(name));
  return {
    ...replay.game,
    kind: modes.includes('ng') ? 'no-guess' : 'ordinary',
    ...(mode && { mode }),
    date: readTimestamp(header.get('timestamp')?.value),
    player: playerName(header.get('player')?.value),
  };
}

function readHeader(text: string): { header: Header; boardLine: number } {
  const header: Header = new Map();
  let lastLine = 1;
  for (const line of linesOf(text)) {
    if (BOARD_LINE.test(line.text)) return { header, boardLine: line.line };
    const colon = line.text.indexOf(':');
    const value = line.text.slice(colon + 1).trim();
    if (colon > 0 && value) header.set(line.text.slice(0, colon).trim().toLowerCase(), { ...line, value });
    lastLine = line.line;
    if (header.size > MAX_KEYS) break;
  }
  throw new FormatError('noBoard', { line: lastLine });
}

/** Includes a row with a typo in it, so that the error is about a bad row and not about a bad event. */
function* rowsAfter(text: string, boardLine: number): Generator<Line> {
  let isEmpty = true;
  for (const row of typedLinesOf(text)) {
    if (row.line <= boardLine) continue;
    if (!/[*0]/.test(row.text) || /[a-z]{2}/i.test(row.text)) break;
    isEmpty = false;
    yield row;
  }
  if (isEmpty) throw new FormatError('noBoard', { line: boardLine });
}

function checkRules(header: Header): void {
  for (const [key, field] of header) {
    const changesRules =
      (RULE_SWITCHES.includes(key) && isOn(header, key)) ||
      (key === 'lives' && Number(field.value) > 1) ||
      (key === 'level' && field.value.toLowerCase() === 'marathon');
    if (changesRules) throw lineError('otherRules', field);
  }
}

function checkStatedCounts(header: Header, { rowCount, columnCount, mines }: MineLayout): void {
  const counts = [
    ['width', 'columns', columnCount],
    ['height', 'rows', rowCount],
    ['mines', 'mines', mines.length],
  ] as const;
  for (const [key, field, found] of counts) {
    const stated = numberIn(header, key) ?? found;
    if (stated !== found) throw new FormatError('disagrees', { field, stated, found, line: header.get(key)?.line });
  }
}

function playLine(line: Line, replay: MouseReplay): void {
  const text = line.text.toLowerCase();
  const [, seconds, code, x, y] = MOUSE_LINE.exec(text) ?? [];
  if (x || code === 'mt') {
    replay.play(Math.round(Number(seconds.replace(',', '.')) * 1000), code as EventCode, Number(x), Number(y));
  } else if (!SKIPPED_LINE.test(text)) throw lineError('badLine', line);
}

function isOn(header: Header, key: string): boolean {
  return header.get(key)?.value.toLowerCase() === 'on';
}

function numberIn(header: Header, key: string): number | undefined {
  const field = header.get(key);
  if (field && !/^0*[1-9]\d{0,8}$/.test(field.value)) throw lineError('badLine', field);
  return field && Number(field.value);
}

function lineError(code: 'badLine' | 'otherRules', { line, text }: Line): FormatError {
  return new FormatError(code, { text: excerpt(text), line });
}

/** Writes each move and each wasted click as a press and a release, among the pointer's moves if those are known. */
export function writeRawvf(game: SavedGame, layout: MineLayout): Uint8Array {
  const { bbbv, outcome } = measureGame(game);
  const header = {
    RawVF_Version: 'Rev6',
    Program: 'Minesweeper MVC',
    Player: playerName(game.player),
    Timestamp: game.date && writeTimestamp(game.date),
    Level: levelOf(game) ?? 'custom',
    Width: game.columnCount,
    Height: game.rowCount,
    Mines: game.mineCount,
    Marks: game.questionMarks ? 'on' : 'off',
    Time: seconds(game.elapsed),
    BBBV: bbbv,
    Status: outcome === 'unfinished' ? undefined : outcome,
    Mode: modeOf(game) ?? (game.kind === 'no-guess' ? 'ng' : 'classic'),
  };
  const fields = Object.entries(header).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`));
  return encodeLines([...fields, 'Board:', ...drawLayout(layout, '*', '0'), 'Events:', ...eventLines(game)]);
}

function* eventLines(game: SavedGame): Generator<string> {
  const { points = [], wasted = [] } = game.trace ?? {};
  // A wasted click whose `after` is 3 comes between the moves with the indexes 2 and 3.
  const moves = game.moves.map((move, index) => ({ ...move, after: index + 0.5 }));
  const clicks: TimedMove[] = [...wasted, ...moves].sort((a, b) => a.after - b.after);
  let { questionMarks } = game;
  let nextPoint = 0;
  let hasOpened = false;
  for (const click of clicks) {
    while (hasOpened && points[nextPoint]?.[0] <= click.time) {
      yield mouseLine('mv', points[nextPoint]);
      nextPoint++;
    }
    const point = pointOf(click, points[hasOpened ? nextPoint - 1 : 0]);
    if (click.questionMarks === !questionMarks) {
      questionMarks = click.questionMarks;
      yield mouseLine('mt', point);
    }
    for (const code of CLICK_EVENTS[click.kind]) yield mouseLine(code, point);
    hasOpened ||= click.kind === 'open';
  }
  for (const point of points.slice(nextPoint)) yield mouseLine('mv', point);
  // An unfinished game's clock has run on since its last click. One more event keeps that time.
  const last = clicks.at(-1);
  if (last && game.elapsed > last.time) yield mouseLine('mv', pointOf({ ...last, time: game.elapsed }, points.at(-1)));
}

/** Where the pointer was, if that is on the cell. Otherwise, as after a key, the middle of the cell. */
function pointOf({ time, row, column }: TimedMove, [, x, y]: TracePoint = [0, -1, -1]): TracePoint {
  const isOnCell = Math.floor(x / PIXELS_PER_CELL) === column && Math.floor(y / PIXELS_PER_CELL) === row;
  return isOnCell ? [time, x, y] : [time, (column + 0.5) * PIXELS_PER_CELL, (row + 0.5) * PIXELS_PER_CELL];
}

function mouseLine(code: EventCode, [time, x, y]: TracePoint): string {
  const column = Math.floor(x / PIXELS_PER_CELL) + 1;
  const row = Math.floor(y / PIXELS_PER_CELL) + 1;
  return `${seconds(time)} ${code} ${column} ${row} (${Math.floor(x)} ${Math.floor(y)})`;
}

function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}
