/** A race against an earlier game on the same board: a friend's, from a challenge, or any whose moves are known. */

import { challengeOf, firstOpenOf, type Origin, originOf, type Rival } from '../../history/origin.ts';
import { playGame, playMove, type SavedGame } from '../../history/savedGame.ts';
import type { Coordinate } from '../../model/layout.ts';
import { MinesweeperModel } from '../../model/MinesweeperModel.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { pack, unpackMoves } from '../../storage/packedGame.ts';

/** A review compares the two games over so many equal stretches of the board. */
const STRETCHES = 10;

/** The share of the safe cells that were open at a moment, and where the move was made, if that is known. */
interface Mark {
  readonly time: number;
  readonly share: number;
  readonly cell?: Coordinate;
}

export interface Ghost {
  readonly isFriend: boolean;
  readonly marks: readonly Mark[];
}

/** The share of the safe cells that are open. */
export function shareOpened(model: ReadonlyModel): number {
  let opened = 0;
  for (const line of model.getRows())
    for (const { row, column } of line) if (model.getCellLook(row, column) === 'opened') opened++;
  return opened / (model.rowCount * model.columnCount - model.mineCount);
}

function marksOf(game: SavedGame): Mark[] {
  const model = new MinesweeperModel();
  playGame(model, game, 0);
  let opened = 0;
  model.subscribe((change) => {
    if (change.kind === 'start' || change.kind === 'mark') return;
    opened += change.cells.filter(({ row, column }) => model.getCellLook(row, column) === 'opened').length;
  });
  return game.moves.map((move) => {
    playMove(model, move);
    const { time, row, column } = move;
    return { time, share: opened / (game.rowCount * game.columnCount - game.mineCount), cell: { row, column } };
  });
}

function marksOfRival({ time, pace }: Rival): Mark[] {
  return pace.map((moment, index) => ({ time: (moment * time) / 255, share: (index + 1) / pace.length }));
}

/** What a game is racing against, if anything. */
export function ghostOf(game: SavedGame): Ghost | undefined {
  const origin = originOf(game);
  const rival = challengeOf(origin);
  if (rival) return { isFriend: true, marks: marksOfRival(rival) };
  if (!origin.ghost) return undefined;
  return { isFriend: false, marks: marksOf({ ...game, moves: unpackMoves(origin.ghost, game) }) };
}

/** How far the ghost had got after so many milliseconds, and its latest move. A friend's few marks are joined by lines. */
export function ghostAt({ marks, isFriend }: Ghost, time: number): Omit<Mark, 'time'> {
  const index = marks.findLastIndex((mark) => mark.time <= time);
  const last = marks[index] ?? { time: 0, share: 0 };
  const next = marks[index + 1];
  if (!isFriend || !next) return { share: last.share, cell: last.cell };
  return { share: last.share + ((next.share - last.share) * (time - last.time)) / (next.time - last.time) };
}

/** The origin of a practice game against this one. It starts at the same cell, since any other might be a mine. */
export function raceAgainst(game: SavedGame): Origin {
  const mayNeedGuess = game.kind !== 'no-guess';
  return { kind: 'given', safeStart: firstOpenOf(game.moves), mayNeedGuess, ghost: pack(game).moves };
}

/** Of a game and the ghost that it raced, the moves of the one that got further, or as far sooner. */
export function betterGhost(game: SavedGame): string | undefined {
  const { ghost, setUp } = originOf(game);
  const own = marksOf(game).at(-1);
  const other = ghost ? ghostOf(game)?.marks.at(-1) : undefined;
  if (!own || setUp) return ghost;
  return !other || own.share > other.share || (own.share === other.share && own.time < other.time)
    ? pack(game).moves
    : ghost;
}

export interface Split {
  /** The share of the board at which the stretch ends, and the index of the player's first move in it. */
  readonly share: number;
  readonly move: number;
  /** The seconds that the player gained on the ghost; negative if they lost some. */
  readonly gain: number;
}

/** For each stretch that both games cleared. */
export function splitsOf(game: SavedGame): Split[] {
  const ghost = ghostOf(game);
  const own = ghost ? marksOf(game) : [];
  const reach = (marks: readonly Mark[], stretch: number): number =>
    marks.findIndex(({ share }) => share >= stretch / STRETCHES - 1e-9);
  const leadAt = (stretch: number): number =>
    stretch === 0 || !ghost
      ? 0
      : (ghost.marks[reach(ghost.marks, stretch)]?.time - own[reach(own, stretch)]?.time) / 1000;
  return Array.from({ length: ghost ? STRETCHES : 0 }, (_, stretch) => ({
    share: (stretch + 1) / STRETCHES,
    move: reach(own, stretch),
    gain: leadAt(stretch + 1) - leadAt(stretch),
  })).filter(({ gain }) => !Number.isNaN(gain));
}
