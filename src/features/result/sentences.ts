/** What is said of a game that has just ended, the same on the page and in the terminal. */

import type { Locale } from '../../i18n/locale.ts';
import { standingSentences } from '../records/sentences.ts';
import type { GameResult } from './ResultTracker.ts';

/** A first win on a board is a best as well. */
export function isBestTime({ standing, seconds }: GameResult): boolean {
  return standing !== undefined && seconds < (standing.bestSeconds ?? Infinity);
}

/** What a win has beaten and where it stands, or how far a loss had got. */
export function resultSentences(result: GameResult, locale: Locale): string[] {
  const { standing, onCourse, solvedBbbv, bbbv, stopped } = result;
  const { result: wording, numbers } = locale;
  return [
    ...(onCourse === undefined ? [] : [wording.onCourse(numbers.rate(solvedBbbv / bbbv), numbers.number(onCourse, 1))]),
    ...(standing ? standingSentences(standing, locale) : []),
    ...(stopped ? [wording.stopped] : []),
  ];
}
