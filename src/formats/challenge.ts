/**
 * The code in a `#challenge=` link. One byte each: the version, the rows, the columns, the start's row and column, and
 * the option bits. Then the rival's time (4 bytes), the time that it answers (4), the clicks (2), the pace, and one bit
 * for each cell.
 */
import type { Rival } from '../history/origin.ts';
import { PACE_STEPS } from '../history/race.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import { cellsWhere } from './binary.ts';
import { checkMineCount, checkSize } from './checks.ts';
import { bytesOf, fromCode, numberOf, toCode } from './code.ts';
import { FormatError } from './FormatError.ts';

const VERSION = 1;
const NO_GUESS_BIT = 1;
const AIDED_BIT = 2;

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
  const options = (noGuess ? NO_GUESS_BIT : 0) | (rival.aided ? AIDED_BIT : 0);
  const header = [VERSION, rowCount, columnCount, start.row, start.column, options];
  return toCode([
    ...header,
    ...bytesOf(rival.time, 4),
    ...bytesOf(rival.answers ?? 0, 4),
    ...bytesOf(rival.clicks, 2),
    ...rival.pace,
    ...mineBits,
  ]);
}

export function readChallenge(code: string): Challenge {
  const [rowCount, columnCount, row, column, options, ...bytes] = fromCode(code, VERSION);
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
  return { layout, start: { row, column }, noGuess: (options & NO_GUESS_BIT) > 0, rival };
}
