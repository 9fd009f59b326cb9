/** Each move and each wasted click is written as one whole click, among the points of the path if there is one. */

import { measureGame } from '../history/figures.ts';
import { levelOf } from '../history/results.ts';
import { modeOf, type SavedGame, type TimedMove } from '../history/savedGame.ts';
import { PIXELS_PER_CELL, type TracePoint } from '../history/trace.ts';
import type { MineLayout } from '../model/layout.ts';
import type { EventCode } from './MouseReplay.ts';
import { playerName } from './printable.ts';
import { drawLayout } from './rows.ts';
import { writeStamp } from './stamp.ts';
import { encodeLines } from './text.ts';

const CLICKS = { open: ['lc', 'lr'], mark: ['rc', 'rr'], chord: ['mc', 'mr'] } as const;

export function writeRawvf(game: SavedGame, layout: MineLayout): Uint8Array {
  const { bbbv, outcome } = measureGame(game);
  const header = {
    RawVF_Version: 'Rev6',
    Program: 'Minesweeper MVC',
    Player: playerName(game.player),
    Timestamp: game.date && writeStamp(game.date),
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
  const placed = [...wasted, ...game.moves.map((move, index) => ({ ...move, after: index + 0.5 }))];
  const clicks: TimedMove[] = placed.sort((a, b) => a.after - b.after);
  let { questionMarks } = game;
  let next = 0;
  let hasOpened = false;
  for (const click of clicks) {
    for (; hasOpened && points[next]?.[0] <= click.time; next++) yield mouseLine('mv', points[next]);
    const point = pointOf(click, points[hasOpened ? next - 1 : 0]);
    if (click.questionMarks === !questionMarks) {
      questionMarks = click.questionMarks;
      yield mouseLine('mt', point);
    }
    for (const code of CLICKS[click.kind]) yield mouseLine(code, point);
    hasOpened ||= click.kind === 'open';
  }
  // The clock of an unfinished game has run on since its last move.
  for (const point of points.slice(next)) yield mouseLine('mv', point);
  const last = clicks.at(-1);
  if (last && game.elapsed > last.time) yield mouseLine('mv', pointOf({ ...last, time: game.elapsed }, points.at(-1)));
}

/** Where the pointer was, if that is on the cell. Otherwise, as after a key, the middle of the cell. */
function pointOf({ time, row, column }: TimedMove, [, x, y]: TracePoint = [0, -1, -1]): TracePoint {
  const isOnCell = Math.floor(x / PIXELS_PER_CELL) === column && Math.floor(y / PIXELS_PER_CELL) === row;
  return isOnCell ? [time, x, y] : [time, (column + 0.5) * PIXELS_PER_CELL, (row + 0.5) * PIXELS_PER_CELL];
}

function mouseLine(code: EventCode, [time, ...place]: TracePoint): string {
  const [column, row] = place.map((pixels) => Math.floor(pixels / PIXELS_PER_CELL) + 1);
  return `${seconds(time)} ${code} ${column} ${row} (${place.map(Math.floor).join(' ')})`;
}

function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}
