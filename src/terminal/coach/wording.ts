import type { BoardWording } from '../../i18n/board/en.ts';
import { boardTranslations } from '../../i18n/board/index.ts';
import type { CoachWording } from '../../i18n/coach/compose.ts';
import { coachTranslations } from '../../i18n/coach/index.ts';
import type { TerminalCoachWording } from '../../i18n/coach/terminal/en.ts';
import { terminalCoachTranslations } from '../../i18n/coach/terminal/index.ts';
import { type Language, loadWording } from '../../i18n/language.ts';

/** All that the coach says in a terminal. */
export type Wording = CoachWording & TerminalCoachWording & Pick<BoardWording, 'place'>;

export async function loadCoachWording(language: Language): Promise<Wording> {
  const [{ place }, advice, terminal] = await Promise.all([
    loadWording(boardTranslations, language),
    loadWording(coachTranslations, language),
    loadWording(terminalCoachTranslations, language),
  ]);
  return { place, ...advice, ...terminal };
}
