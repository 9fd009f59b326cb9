/** What the formats that hold several games share. */
import type { SavedGame } from '../history/savedGame.ts';
import { flatPathOf } from '../history/trace.ts';
import { FormatError } from './FormatError.ts';

const MAX_GAMES = 5000;
/** The cells, mines, clicks and points of all the games together. It keeps a file within about 150 MB of memory. */
const MAX_SET_SIZE = 2_000_000;

/** Reads each part of a file as a game. If there are several, an error says which one it is in. */
export function readGameSet<Part>(found: Iterable<Part>, read: (part: Part) => SavedGame): SavedGame[] {
  const parts: Part[] = [];
  for (const part of found) {
    parts.push(part);
    if (parts.length > MAX_GAMES) throw new FormatError('tooManyGames', {});
  }
  if (parts.length === 1) return [read(parts[0])];
  let size = 0;
  return parts.map((part, index) => {
    const game = namingGame(index + 1, () => read(part));
    const traceSize = game.trace ? flatPathOf(game.trace).length / 3 + game.trace.wasted.length : 0;
    size += game.rowCount * game.columnCount + game.mineCount + game.moves.length + traceSize;
    if (size > MAX_SET_SIZE) throw new FormatError('tooManyGames', {});
    return game;
  });
}

/** Adds a game's number, counted from 1, to any FormatError of the work. */
export function namingGame<Result>(number: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof FormatError ? new FormatError(error.code, { ...error.details, game: number }) : error;
  }
}
