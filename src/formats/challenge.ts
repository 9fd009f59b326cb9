/**
 * A challenge's code. After the version come the rows, the columns, the start's row and column and two switches, a byte
 * each; the time and the time answered, four bytes each; the clicks, two; the pace; and a bit for each cell.
 */
import type { Rival } from '../history/origin.ts';
import { PACE_STEPS } from '../history/race.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import { checkMineCount, checkSize } from './checks.ts';
import { bytesOf, fromCode, numberOf, toCode } from './code.ts';
import { FormatError } from './FormatError.ts';

export interface Challenge {
  readonly layout: MineLayout;
  readonly start: Coordinate;
  /** Whether the board needs no guess from its start. */
  readonly noGuess: boolean;
  readonly rival: Rival;
}

export function writeChallenge({ layout, start, noGuess, rival }: Challenge): string {
  const { rowCount, columnCount } = layout;
  const bits = Array<number>(Math.ceil((rowCount * columnCount) / 8)).fill(0);
  for (const { row, column } of layout.mines)
    bits[(row * columnCount + column) >> 3] |= 1 << ((row * columnCount + column) & 7);
  const head = [1, rowCount, columnCount, start.row, start.column, Number(noGuess) + 2 * Number(rival.aided)];
  return toCode([
    ...head,
    ...bytesOf(rival.time, 4),
    ...bytesOf(rival.answers ?? 0, 4),
    ...bytesOf(rival.clicks, 2),
    ...rival.pace,
    ...bits,
  ]);
}

export function readChallenge(code: string): Challenge {
  const [rowCount, columnCount, row, column, switches, ...bytes] = fromCode(code, 1);
  const [time, answers, clicks] = [4, 4, 2].map((length) => numberOf(bytes.splice(0, length)));
  const pace = bytes.splice(0, PACE_STEPS);
  if (bytes.length !== Math.ceil((rowCount * columnCount) / 8)) throw new FormatError('badCode', {});
  checkSize({ rowCount, columnCount }, {});
  const isMined = (cell: number): boolean => ((bytes[cell >> 3] >> (cell & 7)) & 1) === 1;
  const cells = Array.from({ length: rowCount * columnCount }, (_, cell) => cell).filter(isMined);
  const layout = {
    rowCount,
    columnCount,
    mines: cells.map((cell) => ({ row: Math.floor(cell / columnCount), column: cell % columnCount })),
  };
  checkMineCount(layout, cells.length, {});
  if (row >= rowCount || column >= columnCount || isMined(row * columnCount + column)) {
    throw new FormatError('badStart', { text: `${row + 1},${column + 1}` });
  }
  const rival = { time, clicks, pace, aided: (switches & 2) > 0, answers: answers || undefined };
  return { layout, start: { row, column }, noGuess: (switches & 1) > 0, rival };
}
