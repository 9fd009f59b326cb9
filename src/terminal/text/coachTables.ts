import type { CoachWording } from '../../coach/sentences.ts';
import type { BoardWording } from '../../i18n/board/en.ts';
import { boardTranslations } from '../../i18n/board/index.ts';
import { coachTranslations } from '../../i18n/coach/index.ts';
import { type Language, loadWording } from '../../i18n/language.ts';
import type { TerminalCoachWording } from '../../i18n/terminal/coach/en.ts';
import { terminalCoachTranslations } from '../../i18n/terminal/coach/index.ts';
import type { SessionState } from '../../session/Session.ts';

/** All that the coach says in a terminal. */
export type CoachTables = CoachWording & TerminalCoachWording & Pick<BoardWording, 'place'> & { language: Language };

export async function loadCoachTables(language: Language): Promise<CoachTables> {
  const [{ place }, advice, terminal] = await Promise.all([
    loadWording(boardTranslations, language),
    loadWording(coachTranslations, language),
    loadWording(terminalCoachTranslations, language),
  ]);
  return { language, place, ...advice, ...terminal };
}

/** Why the held click has no board, if the search is over and it has none. */
export function dealingProblem({ dealing }: SessionState, wording: CoachTables): string | undefined {
  if (dealing.kind === 'failed') return wording.solverFailed(dealing.cause);
  return dealing.kind === 'gaveUp' ? wording.gaveUp : undefined;
}

/** Where to begin a board that has a safe start. */
export function startNote({ safeStart, kind }: SessionState, wording: CoachTables): string {
  return safeStart && kind === 'no-guess' ? wording.safeStart(wording.place(safeStart)) : '';
}
