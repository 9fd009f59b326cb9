/** `minesweeper-mvc/coach` */
import { findHint } from '../coach/hint.ts';
import { type Advice, adviceOf, type ReviewReport, reportOf } from '../coach/reports.ts';
import { judgeGame } from '../coach/review.ts';
import type { CoachWording } from '../coach/sentences.ts';
import type { SavedGame } from '../history/savedGame.ts';
import en from '../i18n/en/coach.ts';
import hu from '../i18n/hu/coach.ts';
import ja from '../i18n/ja/coach.ts';
import { checkLanguage, type Language } from '../i18n/language.ts';
import ru from '../i18n/ru/coach.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import { positionOf } from '../solver/position.ts';

/** The sentences for the hints and reviews in a session's state. */
export function coachWording(language: Language = 'en'): CoachWording {
  return { en, hu, ja, ru }[checkLanguage(language)];
}

/** The next move and its reason, from what the player can see. Null once the game has ended. */
export function hintFor(model: ReadonlyModel, { language }: { language?: Language } = {}): Advice | null {
  const hint = model.hasEnded() ? undefined : findHint(positionOf(model), { minesAreLaid: model.minesAreLaid });
  return adviceOf(hint, coachWording(language));
}

export function reviewGame(game: SavedGame, { language }: { language?: Language } = {}): ReviewReport {
  if (!Array.isArray(game?.moves)) throw new TypeError('Expected a game, such as the `game` that readContent gives.');
  return reportOf(game, judgeGame(game), coachWording(language));
}

export { type Highlight, type Hint, type HintStage, highlightsOf, withoutStripes } from '../coach/advice.ts';
export { CAUSES } from '../coach/causes.ts';
export { PATTERNS } from '../coach/patterns.ts';
export type { Review, ReviewEntry } from '../coach/review.ts';
export { litNow } from '../coach/slides.ts';
export { positionOf } from '../solver/position.ts';
export type { Advice, CoachWording, Language, ReviewReport };
