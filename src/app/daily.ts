import { seededRandom } from '../model/seededRandom.ts';
import { LEVELS } from '../model/settings.ts';
import type { NoGuessRequest } from '../solver/generating/generateNoGuess.ts';

const DAY = 24 * 60 * 60 * 1000;
/** The start keeps this far from the edges, so that its opening has room. */
const MARGIN = 2;

/** What to ask the no-guess generator for on the UTC date of `time`, in milliseconds since 1970. */
export function dailyRequest(time: number): NoGuessRequest {
  const day = Math.floor(time / DAY);
  const random = seededRandom(day);
  const within = (length: number): number => MARGIN + Math.floor(random() * (length - 2 * MARGIN));
  const level = LEVELS.intermediate;
  const start = { row: within(level.rowCount), column: within(level.columnCount) };
  return { ...level, start, seed: Math.floor(random() * 2 ** 32) };
}
