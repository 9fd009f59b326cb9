import type { Hint } from '../coach/advice.ts';
import { type Advice, adviceOf } from '../coach/reports.ts';
import { coachTranslations } from '../i18n/coach/index.ts';
import { type Language, loadWording } from '../i18n/language.ts';

/** The wording is loaded first, so that no move can come between a hint and its words. */
export async function hintWording(language: Language): Promise<(hint: Hint | undefined) => Advice | null> {
  const wording = await loadWording(coachTranslations, language);
  return (hint) => adviceOf(hint, wording);
}
