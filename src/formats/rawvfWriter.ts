/** A saved game holds moves and no mouse, so each move is written as one click on the middle of its cell. */
import { measureGame } from '../history/figures.ts';
import { levelOf } from '../history/results.ts';
import { modeOf, type SavedGame } from '../history/savedGame.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import { CELL_SIZE, type EventCode } from './MouseReplay.ts';
import { playerName } from './printable.ts';
import { drawLayout } from './rows.ts';
import { encodeLines } from './text.ts';

const CLICKS = { open: ['lc', 'lr'], mark: ['rc', 'rr'], chord: ['mc', 'mr'] } as const;

export function writeRawvf(game: SavedGame, layout: MineLayout): Uint8Array {
  const { bbbv, outcome } = measureGame(game);
  const header = {
    RawVF_Version: 'Rev6',
    Program: 'Minesweeper MVC',
    Player: playerName(game.player),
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
  let { questionMarks } = game;
  for (const move of game.moves) {
    if (move.questionMarks === !questionMarks) {
      questionMarks = move.questionMarks;
      yield mouseLine(move.time, 'mt', move);
    }
    for (const code of CLICKS[move.kind]) yield mouseLine(move.time, code, move);
  }
  // The clock of an unfinished game has run on since its last move.
  const last = game.moves.at(-1);
  if (last && game.elapsed > last.time) yield mouseLine(game.elapsed, 'mv', last);
}

function mouseLine(time: number, code: EventCode, { row, column }: Coordinate): string {
  return `${seconds(time)} ${code} ${column + 1} ${row + 1} (${(column + 0.5) * CELL_SIZE} ${(row + 0.5) * CELL_SIZE})`;
}

function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}
