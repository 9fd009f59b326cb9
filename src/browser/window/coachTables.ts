import type { CoachWording } from '../../coach/sentences.ts';
import type { BoardWording } from '../../i18n/board/en.ts';
import { coachTranslations } from '../../i18n/coach/index.ts';
import type { DialogWording } from '../../i18n/dialogs/en.ts';
import { loadWording } from '../../i18n/language.ts';
import { dialogWording } from '../dialogs/dialog.ts';
import type { GameWindow } from './GameWindow.ts';

/** The coach's own sentences, and those of the notices and dialogs that show them. */
export interface PageCoachTables extends Pick<BoardWording, 'place'> {
  readonly advice: CoachWording;
  readonly dialogs: DialogWording;
  readonly solverStopped: string;
  describeOdds(chance: number, exact: boolean): string;
}

export async function coachTables(ui: GameWindow): Promise<PageCoachTables> {
  const [advice, dialogs] = await Promise.all([loadWording(coachTranslations, ui.language), dialogWording(ui)]);
  const describeOdds = (chance: number, exact: boolean): string => dialogs.coach.risk(advice.odds(chance, exact));
  return { advice, dialogs, describeOdds, place: ui.board.place, solverStopped: ui.wording.solverStopped };
}
