import { efficiencyOf, type GameFigures, measureGame, speedOf } from '../../history/figures.ts';
import { bestTimes, boardKey, type Result } from '../../history/results.ts';
import { toSeconds } from '../../history/Stopwatch.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { Archive } from '../../storage/Archive.ts';

/** `seconds` is cut to the hundredth. `speed` is 3BV/s, which a game that one click ended lacks. */
export type Rates = { readonly seconds: number; readonly speed?: number; readonly efficiency?: number };

/** `place` is the one that a win has taken among the best times, and `best` is the best of the others, in seconds. */
export type GameResult = GameFigures & Rates & { readonly place?: number; readonly best?: number };

export function withRates<Game extends Pick<Result, 'time' | 'solvedBbbv' | 'clicks'>>(game: Game): Game & Rates {
  return { ...game, seconds: toSeconds(game.time), speed: speedOf(game), efficiency: efficiencyOf(game) };
}

/** `kept` is the game's result in the archive. Only a win needs the others to be read. */
export async function resultOf(game: SavedGame, kept: Result | undefined, archive: Archive): Promise<GameResult> {
  const results = kept?.won ? await archive.results() : [];
  const table = bestTimes(results.filter((result) => boardKey(result) === boardKey(game)));
  const [own, other] = [true, false].map((isOwn) => table.find(({ id }) => (id === kept?.id) === isOwn));
  return { ...withRates(measureGame(game)), place: own?.rank, best: other && toSeconds(other.time) };
}
