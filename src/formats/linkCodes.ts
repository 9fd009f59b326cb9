/** Bytes as text that is safe in a URL or a chat: base64url, with a checksum byte to catch copying mistakes. */

import { challengeOf, type Rival } from '../history/origin.ts';
import type { SavedGame } from '../history/savedGame.ts';
import { playGame, playMove } from '../history/savedGame.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { CLOSED, EDGES, type Fragment } from '../solver/position.ts';
import { cellsWhere } from './binary.ts';
import { checkMineCount, checkSize, FormatError } from './FormatError.ts';

const checksumOf = (bytes: readonly number[]): number => bytes.reduce((sum, byte) => (sum * 31 + byte + 1) % 251, 0);

export function toCode(bytes: readonly number[]): string {
  const text = [...bytes, checksumOf(bytes)].map((byte) => String.fromCharCode(byte)).join('');
  return btoa(text).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Checks the version in the first byte and the checksum in the last, and returns the bytes without the checksum. */
function fromCode(code: string, latestVersion: number): number[] {
  if (!/^[\w-]+$/.test(code) || code.length % 4 === 1) throw new FormatError('badCode', {});
  const bytes = Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (character) =>
    character.charCodeAt(0),
  );
  const checksum = bytes.pop();
  if (checksum !== checksumOf(bytes)) throw new FormatError('badCode', {});
  if (!bytes[0] || bytes[0] > latestVersion) throw new FormatError(bytes[0] ? 'newer' : 'badCode', {});
  return bytes;
}

/** A whole number as big-endian bytes. A number that does not fit is clamped. */
function bytesOf(number: number, length: number): number[] {
  const clamped = Math.min(number, 256 ** length - 1);
  return Array.from({ length }, (_, index) => Math.floor(clamped / 256 ** (length - 1 - index)) % 256);
}

function numberOf(bytes: ArrayLike<number>): number {
  return Array.from(bytes).reduce((number, byte) => number * 256 + byte, 0);
}

/**
 * The code in a `#challenge=` link. One byte each: the version, the rows, the columns, the start's row and column, and
 * the option bits. Then the rival's time (4 bytes), the time that it answers (4), the clicks (2), the pace, and one bit
 * for each cell. An answer is version 2, and ends in the challenger's clicks (2) and the per cent that was opened (1).
 */
const CHALLENGE_VERSION = 1;
const ANSWER_VERSION = 2;
const NO_GUESS_BIT = 1;
const AIDED_BIT = 2;
const CHALLENGER_AIDED_BIT = 4;

export interface Challenge {
  readonly layout: MineLayout;
  readonly start: Coordinate;
  /** Whether the board needs no guess from its start. */
  readonly noGuess: boolean;
  readonly rival: Rival;
}

export function writeChallenge({ layout, start, noGuess, rival }: Challenge): string {
  const { rowCount, columnCount } = layout;
  const mineBits = Array<number>(Math.ceil((rowCount * columnCount) / 8)).fill(0);
  for (const { row, column } of layout.mines) {
    const index = row * columnCount + column;
    mineBits[index >> 3] |= 1 << (index & 7);
  }
  const { challenger, lostAt = 100 } = rival;
  const options =
    (noGuess ? NO_GUESS_BIT : 0) | (rival.aided ? AIDED_BIT : 0) | (challenger?.aided ? CHALLENGER_AIDED_BIT : 0);
  const header = [
    challenger ? ANSWER_VERSION : CHALLENGE_VERSION,
    rowCount,
    columnCount,
    start.row,
    start.column,
    options,
  ];
  return toCode([
    ...header,
    ...bytesOf(rival.time, 4),
    ...bytesOf(rival.answers ?? 0, 4),
    ...bytesOf(rival.clicks, 2),
    ...rival.pace,
    ...mineBits,
    ...(challenger ? [...bytesOf(challenger.clicks, 2), lostAt] : []),
  ]);
}

export function readChallenge(code: string): Challenge {
  const [version, rowCount, columnCount, row, column, options, ...bytes] = fromCode(code, ANSWER_VERSION);
  const ofAnswer = version === ANSWER_VERSION ? bytes.splice(-3) : undefined;
  const time = numberOf(bytes.slice(0, 4));
  const answers = numberOf(bytes.slice(4, 8));
  const clicks = numberOf(bytes.slice(8, 10));
  const pace = bytes.slice(10, 10 + PACE_STEPS);
  const mineBits = bytes.slice(10 + PACE_STEPS);
  if (mineBits.length !== Math.ceil((rowCount * columnCount) / 8)) throw new FormatError('badCode', {});
  const size = { rowCount, columnCount };
  checkSize(size, {});
  const isMined = (index: number): boolean => ((mineBits[index >> 3] >> (index & 7)) & 1) === 1;
  const layout = { ...size, mines: cellsWhere(size, isMined) };
  checkMineCount(size, layout.mines.length, {});
  if (row >= rowCount || column >= columnCount || isMined(row * columnCount + column)) {
    throw new FormatError('badStart', { text: `${row + 1},${column + 1}` });
  }
  const rival = { time, clicks, pace, aided: (options & AIDED_BIT) > 0, answers: answers || undefined };
  const answer = ofAnswer && {
    answers,
    challenger: { clicks: numberOf(ofAnswer.slice(0, 2)), aided: (options & CHALLENGER_AIDED_BIT) > 0 },
    ...(ofAnswer[2] < 100 && { lostAt: ofAnswer[2] }),
  };
  return { layout, start: { row, column }, noGuess: (options & NO_GUESS_BIT) > 0, rival: { ...rival, ...answer } };
}

/** A rival's pace is kept as the times at which each of this many equal shares of the board was open. */
const PACE_STEPS = 20;

/** The sender's side of a challenge, or of the answer to one. Undefined unless the game was won, or ends a challenge. */
export function rivalOf(game: SavedGame): Rival | undefined {
  const model = new MinesweeperModel();
  playGame(model, game, 0);
  const time = game.elapsed;
  const pace: number[] = [];
  let opened = 0;
  model.subscribe((change) => {
    if (change.kind === 'open' || change.kind === 'chord')
      opened += change.cells.filter(({ row, column }) => model.getCellLook(row, column) === 'opened').length;
  });
  const safeCount = game.rowCount * game.columnCount - game.mineCount;
  for (const move of game.moves) {
    playMove(model, move);
    while ((pace.length + 1) * safeCount <= opened * PACE_STEPS) pace.push(Math.round((255 * move.time) / (time || 1)));
  }
  const answered = challengeOf(game.origin);
  if (!model.isWin() && !(answered && model.hasEnded())) return undefined;
  const { left, right, chord } = game.clicks;
  const rival = { time, pace, clicks: left + right + chord, aided: !game.ranked };
  if (!answered) return rival;
  const answer = { ...rival, answers: answered.time, challenger: { clicks: answered.clicks, aided: answered.aided } };
  if (model.isWin()) return answer;
  while (pace.length < PACE_STEPS) pace.push(255);
  return { ...answer, lostAt: Math.min(Math.floor((100 * opened) / safeCount), 99) };
}

/**
 * The code in a `#position=` link. One byte each: the version, the rows, the columns, and a bit for each open edge.
 * Then the mine count plus one, or 0 if it is unknown (2 bytes), and a nibble (half a byte) for each cell.
 */
const POSITION_VERSION = 1;
/** An opened cell's nibble is its digit. */
const CLOSED_NIBBLE = 9;
const FLAG_NIBBLE = 10;

export function writePositionCode(position: Fragment): string {
  const { rowCount, columnCount, mineCount = -1, cells, flags = [], openEdges = [] } = position;
  const nibbles = Array.from(cells, (digit) => (digit === CLOSED ? CLOSED_NIBBLE : digit));
  for (const { row, column } of flags) nibbles[row * columnCount + column] = FLAG_NIBBLE;
  const cellBytes: number[] = [];
  for (let index = 0; index < nibbles.length; index += 2)
    cellBytes.push(nibbles[index] * 16 + (nibbles[index + 1] ?? 0));
  const edgeBits = EDGES.reduce((bits, edge, bit) => (openEdges.includes(edge) ? bits | (1 << bit) : bits), 0);
  return toCode([POSITION_VERSION, rowCount, columnCount, edgeBits, ...bytesOf(mineCount + 1, 2), ...cellBytes]);
}

export function readPositionCode(code: string): Fragment {
  const [, rowCount, columnCount, edgeBits, ...bytes] = fromCode(code, POSITION_VERSION);
  const cellCount = rowCount * columnCount;
  const mineCount = numberOf(bytes.slice(0, 2)) - 1;
  const cellBytes = bytes.slice(2);
  const nibbles = cellBytes.flatMap((byte) => [byte >> 4, byte & 15]).slice(0, cellCount);
  const hasBadCell = nibbles.some((nibble) => nibble > FLAG_NIBBLE);
  if (cellBytes.length !== Math.ceil(cellCount / 2) || mineCount > cellCount || hasBadCell) {
    throw new FormatError('badCode', {});
  }
  const size = { rowCount, columnCount };
  checkSize(size, {});
  return {
    ...size,
    mineCount: mineCount >= 0 ? mineCount : undefined,
    cells: nibbles.map((nibble) => (nibble < CLOSED_NIBBLE ? nibble : CLOSED)),
    flags: cellsWhere(size, (index) => nibbles[index] === FLAG_NIBBLE),
    ...(edgeBits > 0 && { openEdges: EDGES.filter((_, bit) => edgeBits & (1 << bit)) }),
  };
}
