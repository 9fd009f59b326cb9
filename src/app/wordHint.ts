import type { Hint } from '../coach/advice.ts';
import { type Advice, adviceOf } from '../coach/reports.ts';
import { coachTranslations } from '../i18n/coach/index.ts';
import { type Language, loadWording } from '../i18n/language.ts';

export async function wordHint(hint: Hint | undefined, language: Language): Promise<Advice | null> {
  return adviceOf(hint, await loadWording(coachTranslations, language));
}
