/** RAWVF, the replay as text: `Key: value` lines, then `Board:` and a grid of `*` and `0`, then an event to a line. */
import { measureGame } from '../history/figures.ts';
import { levelOf } from '../history/results.ts';
import { modeOf, type SavedGame, type TimedMove } from '../history/savedGame.ts';
import { PIXELS_PER_CELL, type TracePoint } from '../history/trace.ts';
import type { MineLayout } from '../model/layout.ts';
import { decodeFile } from './encodings.ts';
import { FormatError } from './FormatError.ts';
import { readGameSet } from './gameSet.ts';
import { type EventCode, MouseReplay } from './MouseReplay.ts';
import { playerName, type ReplayRules, readTimestamp, writeTimestamp } from './replayFields.ts';
import { drawLayout, readLayoutRows } from './rows.ts';
import { encodeLines, excerpt, type InputFile, type Line, lineBreakOf, linesOf, typedLinesOf } from './text.ts';

/** By key, in lower case. */
type Header = Map<string, Line & { value: string }>;

/** One game's part of a file. */
interface Section {
  readonly text: string;
  readonly firstLine: number;
}

const PROGRAM = 'Minesweeper MVC';
/** Header keys that change the rules when they are on. */
const RULE_SWITCHES = ['superflag', 'autoflag', 'lawnmower', 'elmartechnique', 'nonomouse'];
/** Real headers have about twenty lines. */
const MAX_HEADER_LINES = 10_000;
/** `Description:` or `RawVF_Version:` begins a further game, if a `Board:` has come before it. */
const SECTION_KEYS = /^[ \t\uFEFF]*(description|rawvf_version|board)[ \t]*:/gim;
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

export function readRawvf(file: InputFile): SavedGame[] {
  // The format names no encoding, but this program has always written UTF-8.
  const isOurs = file.text.includes(`Program: ${PROGRAM}`);
  const text = isOurs ? file.text : decodeFile(file.bytes, file.encoding);
  return readGameSet(sectionsOf(text), readGame);
}

function* sectionsOf(whole: string): Generator<Section> {
  const lineBreak = lineBreakOf(whole);
  let start = 0;
  let firstLine = 1;
  let hasBoard = false;
  for (const { 1: key, index } of whole.matchAll(SECTION_KEYS)) {
    const isBoard = key.toLowerCase() === 'board';
    if (hasBoard && !isBoard) {
      const text = whole.slice(start, index);
      yield { text, firstLine };
      for (let at = text.indexOf(lineBreak); at >= 0; at = text.indexOf(lineBreak, at + 1)) firstLine++;
      start = index;
    }
    hasBoard = isBoard;
  }
  yield { text: whole.slice(start), firstLine };
}

function readGame(section: Section): SavedGame {
  const { header, boardLine } = readHeader(section);
  checkRules(header);
  const layout = readLayoutRows(rowsAfter(section, boardLine), '*', '0');
  checkStatedCounts(header, layout);
  const replay = new MouseReplay(layout, {
    questionMarks: isOn(header, 'marks') || isOn(header, 'questionmarks'),
    superClick: isOn(header, 'superclick'),
    cellSize: numberIn(header, 'squaresize') ?? PIXELS_PER_CELL,
  });
  let rowsLeft = layout.rowCount;
  for (const line of linesOf(section.text, section.firstLine)) {
    if (line.line <= boardLine) continue;
    if (rowsLeft > 0) {
      rowsLeft--;
      continue;
    }
    if (BOARD_LINE.test(line.text) || /^(\S+\s+)?reset\b/i.test(line.text)) throw lineError('otherRules', line);
    if (!replay.hasEnded) playLine(line, replay);
  }
  return {
    ...replay.game,
    ...readRules(header.get('mode')?.value ?? ''),
    ...readTimestamp(header.get('timestamp')?.value),
    player: playerName(header.get('player')?.value),
  };
}

function readRules(text: string): ReplayRules {
  if (/\blucky\b/i.test(text)) return { kind: 'ordinary', mode: 'lucky' };
  const kind = /\b(ng|no[ _-]?guess(ing)?)\b/i.test(text) ? 'no-guess' : 'ordinary';
  if (/\bcheat\b/i.test(text)) return { kind, mode: 'cheat' };
  return /\bupk\b/i.test(text) ? { kind, mode: 'upk' } : { kind };
}

function readHeader({ text, firstLine }: Section): { header: Header; boardLine: number } {
  const header: Header = new Map();
  let lastLine = firstLine;
  for (const line of linesOf(text, firstLine)) {
    if (BOARD_LINE.test(line.text)) return { header, boardLine: line.line };
    const colon = line.text.indexOf(':');
    const value = line.text.slice(colon + 1).trim();
    if (colon > 0 && value) header.set(line.text.slice(0, colon).trim().toLowerCase(), { ...line, value });
    lastLine = line.line;
    if (line.line - firstLine > MAX_HEADER_LINES) break;
  }
  throw new FormatError('noBoard', { line: lastLine });
}

/** Includes a row with a typo in it, so that the error is about a bad row and not about a bad event. */
function* rowsAfter({ text, firstLine }: Section, boardLine: number): Generator<Line> {
  let isEmpty = true;
  for (const row of typedLinesOf(text, firstLine)) {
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
    Program: PROGRAM,
    Player: playerName(game.player),
    Timestamp: writeTimestamp(game),
    Level: levelOf(game) ?? 'custom',
    Width: game.columnCount,
    Height: game.rowCount,
    Mines: game.mineCount,
    Marks: game.questionMarks ? 'on' : 'off',
    Time: seconds(game.elapsed),
    BBBV: bbbv,
    Status: outcome === 'unfinished' ? undefined : outcome,
    Mode: modeNameOf(game),
  };
  const fields = Object.entries(header).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`));
  return encodeLines([...fields, 'Board:', ...drawLayout(layout, '*', '0'), 'Events:', ...eventLines(game)]);
}

function modeNameOf(game: SavedGame): string {
  const mode = modeOf(game);
  // flop-player refuses `cheat`, and `upk` also says that the game is no record.
  if (mode === 'cheat') return 'upk';
  return mode ?? (game.kind === 'no-guess' ? 'ng' : 'classic');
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
