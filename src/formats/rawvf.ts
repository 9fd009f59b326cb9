/** RAWVF, the replay as text: `Key: value` lines, then `Board:` and a grid of `*` and `0`, then an event to a line. */
import type { SavedGame } from '../history/savedGame.ts';
import { PIXELS_PER_CELL } from '../history/trace.ts';
import type { MineLayout } from '../model/layout.ts';
import { FormatError } from './FormatError.ts';
import { type EventCode, MouseReplay } from './MouseReplay.ts';
import { excerpt, playerName } from './printable.ts';
import { readLayoutRows } from './rows.ts';
import { readStamp } from './stamp.ts';
import { type Line, linesOf, typedLinesOf } from './text.ts';

/** By key, in lower case. */
type Header = Map<string, Line & { value: string }>;

const RULE_SWITCHES = ['superflag', 'autoflag', 'lawnmower', 'elmartechnique', 'nonomouse'];
/** Real headers have some twenty. */
const MAX_KEYS = 1000;
const BOARD_LINE = /^board\s*:$/i;
/** The column and row before the pixels are passed over: programs disagree on whether they count from 0 or 1. */
const MOUSE_LINE =
  /^(-?\d{1,9}(?:[.,]\d+)?)\s+(mv|[lrm][cr]|sc|mt)(?:(?:\s+-?\d+\s+-?\d+)?\s*\(\s*(-?\d+)\s+(-?\d+)\s*\)(?:\s*\([lrm]*\))?)?$/;
/** What the recording program made of the mouse. Our own model works all that out again. */
const SKIPPED_LINE =
  /^(?:-?[\d.,]+\s+)?(?:number[0-8]|closed|flag|pressed|questionmark|pressedqm|blast|start|boom|won|lost|defeat|nonstandard|s[xy])(?:\s|$)|^events\s*:$/;

/** No key is sure to be there, and `Board:` alone could be the title of a plain grid. */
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
    if (line.line <= boardLine || rowsLeft-- > 0) continue;
    // A file may hold further games, each with its own description.
    if (/^description\s*:/i.test(line.text)) break;
    if (BOARD_LINE.test(line.text) || /^(\S+\s+)?reset\b/i.test(line.text)) throw refusal('otherRules', line);
    if (!replay.hasEnded) playLine(line, replay);
  }
  const modes = header.get('mode')?.value.toLowerCase().split(/\W+/) ?? [];
  const mode = (['cheat', 'upk'] as const).find((name) => modes.includes(name));
  return {
    ...replay.game,
    kind: modes.includes('ng') ? 'no-guess' : 'ordinary',
    ...(mode && { mode }),
    date: readStamp(header.get('timestamp')?.value),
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

/** A row with a slip in it is handed on as well, so that it is refused as a row and not as an event. */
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
    if (changesRules) throw refusal('otherRules', field);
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
  } else if (!SKIPPED_LINE.test(text)) throw refusal('badLine', line);
}

function isOn(header: Header, key: string): boolean {
  return header.get(key)?.value.toLowerCase() === 'on';
}

function numberIn(header: Header, key: string): number | undefined {
  const field = header.get(key);
  if (field && !/^0*[1-9]\d{0,8}$/.test(field.value)) throw refusal('badLine', field);
  return field && Number(field.value);
}

function refusal(code: 'badLine' | 'otherRules', { line, text }: Line): FormatError {
  return new FormatError(code, { text: excerpt(text), line });
}
