/** A challenge's pace: taken from the sender's game, and played back beside the friend's. */
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import type { Rival } from './origin.ts';
import { playGame, playMove, type SavedGame } from './savedGame.ts';

export const PACE_STEPS = 20;

/** The share of the safe cells that are open. */
export function shareOpened(model: ReadonlyModel): number {
  const opened = model
    .getRows()
    .flat()
    .filter(({ row, column }) => model.getCellLook(row, column) === 'opened');
  return opened.length / (model.rowCount * model.columnCount - model.mineCount);
}

/** Undefined unless the game was won. */
export function rivalOf(game: SavedGame): Rival | undefined {
  const model = new MinesweeperModel();
  playGame(model, game, 0);
  const [time, pace] = [game.elapsed, [] as number[]];
  let opened = 0;
  model.subscribe((change) => {
    if (change.kind === 'open' || change.kind === 'chord')
      opened += change.cells.filter(({ state }) => state === 'opened').length;
  });
  const safeCount = game.rowCount * game.columnCount - game.mineCount;
  for (const move of game.moves) {
    playMove(model, move);
    while ((pace.length + 1) * safeCount <= opened * PACE_STEPS) pace.push(Math.round((255 * move.time) / (time || 1)));
  }
  if (!model.isWin()) return undefined;
  const { left, right, chord } = game.clicks;
  return { time, pace, clicks: left + right + chord, aided: !game.ranked, answers: game.origin?.rival?.time };
}

/** The share of the safe cells that the rival had open after so many milliseconds. */
export function rivalShare({ time, pace }: Rival, elapsed: number): number {
  if (elapsed >= time) return 1;
  const now = (255 * elapsed) / time;
  const reached = pace.filter((moment) => moment <= now).length;
  const [from, to] = [pace[reached - 1] ?? 0, pace[reached] ?? 255];
  return Math.min((reached + (now - from) / (to - from)) / pace.length, 1);
}
