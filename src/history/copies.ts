/** Several windows may each hold a copy of one game. These are the rules for merging the copies. */
import type { SavedGame } from './savedGame.ts';

export interface Copy {
  readonly game: SavedGame;
  readonly ended: boolean;
  /** When it was saved, in milliseconds since 1970. */
  readonly date: number;
}

/** Whether a game has all of the other's moves, and perhaps more. When they were made does not matter. */
export function hasAllMovesOf({ moves }: SavedGame, { moves: earlier }: SavedGame): boolean {
  return earlier.every(
    ({ kind, row, column }, index) =>
      kind === moves[index]?.kind && row === moves[index].row && column === moves[index].column,
  );
}

/**
 * Groups one game's copies into branches: just one, unless different moves were made in different windows. A branch's
 * `longest` copy has the moves of all its others; of equally long ones it is the first in the list. The merged
 * `game` has the longest time of any copy, and is ranked only if every copy is and there is only one branch.
 */
export function mergeCopies<T extends Copy>(copies: readonly T[]): { longest: T; game: SavedGame; copies: T[] }[] {
  const branches: T[][] = [];
  for (const copy of copies.toSorted((a, b) => b.game.moves.length - a.game.moves.length)) {
    const branch = branches.find(([longest]) => hasAllMovesOf(longest.game, copy.game));
    if (branch) branch.push(copy);
    else branches.push([copy]);
  }
  return branches.map((branch) => {
    const [longest] = branch;
    const ranked = branches.length === 1 && branch.every(({ game }) => game.ranked);
    const elapsed = longest.ended ? longest.game.elapsed : Math.max(...branch.map(({ game }) => game.elapsed));
    const isUnchanged = ranked === longest.game.ranked && elapsed === longest.game.elapsed;
    return { longest, game: isUnchanged ? longest.game : { ...longest.game, ranked, elapsed }, copies: branch };
  });
}

type Mined = Pick<SavedGame, 'mines' | 'columnCount'>;

export function hasSameMines(game: Mined, other: Mined): boolean {
  const minesKey = ({ mines = [], columnCount }: Mined): string =>
    mines
      .map(({ row, column }) => row * columnCount + column)
      .sort()
      .join();
  return game.columnCount === other.columnCount && minesKey(game) === minesKey(other);
}
