import { dayNumber } from '../../history/days.ts';
import type { Coordinate, MineLayout } from '../../model/layout.ts';
import { LEVELS } from '../../model/settings.ts';
import { type NoGuessRequest, searchNoGuess } from '../../solver/generating/generateNoGuess.ts';
import { seededRandom } from '../../solver/seededRandom.ts';

export const dailyJobs = { dailyBoard };

/** The start keeps this far from the edges, so that its opening has room. */
const MARGIN = 2;

/** What to ask the no-guess generator for on a date. */
export function dailyRequest(day: string): NoGuessRequest {
  const random = seededRandom(dayNumber(day));
  const within = (length: number): number => MARGIN + Math.floor(random() * (length - 2 * MARGIN));
  const level = LEVELS.intermediate;
  const start = { row: within(level.rowCount), column: within(level.columnCount) };
  return { ...level, start, seed: Math.floor(random() * 2 ** 32) };
}

function dailyBoard(day: string): { layout: MineLayout; start: Coordinate } | undefined {
  const request = dailyRequest(day);
  const layout = searchNoGuess(request, () => {});
  return layout && { layout, start: request.start };
}
