/** Several windows may each hold a copy of one game. These rules say what the copies come to, in whatever order. */
import type { SavedGame } from './savedGame.ts';

export interface Copy {
  readonly game: SavedGame;
  readonly ended: boolean;
  /** When it was saved, in milliseconds since 1970. */
  readonly date: number;
}

/** Whether a game has all of the other's moves, and perhaps more. When they were made does not matter. */
export function continues({ moves }: SavedGame, { moves: earlier }: SavedGame): boolean {
  return earlier.every(
    ({ kind, row, column }, index) =>
      kind === moves[index]?.kind && row === moves[index].row && column === moves[index].column,
  );
}

/**
 * Gathers one game's copies under those that are furthest on: one, or several if they have parted ways. Help and time
 * that any copy has seen count for the game. Of equal copies, the one that comes first in the list leads.
 */
export function gather<Some extends Copy>(
  copies: readonly Some[],
): { leader: Some; game: SavedGame; copies: Some[] }[] {
  const lines: Some[][] = [];
  for (const copy of copies.toSorted((a, b) => b.game.moves.length - a.game.moves.length)) {
    const line = lines.find(([leader]) => continues(leader.game, copy.game));
    if (line) line.push(copy);
    else lines.push([copy]);
  }
  return lines.map((line) => {
    const [leader] = line;
    const ranked = lines.length === 1 && line.every(({ game }) => game.ranked);
    const elapsed = leader.ended ? leader.game.elapsed : Math.max(...line.map(({ game }) => game.elapsed));
    const isSame = ranked === leader.game.ranked && elapsed === leader.game.elapsed;
    return { leader, game: isSame ? leader.game : { ...leader.game, ranked, elapsed }, copies: line };
  });
}

export function hasSameMines(game: SavedGame, other: SavedGame): boolean {
  const places = ({ mines = [], columnCount }: SavedGame): string =>
    mines
      .map(({ row, column }) => row * columnCount + column)
      .sort()
      .join();
  return game.columnCount === other.columnCount && places(game) === places(other);
}
