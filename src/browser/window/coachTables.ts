import type { CoachWording } from '../../coach/sentences.ts';
import type { BoardWording } from '../../i18n/board/en.ts';
import { coachTranslations } from '../../i18n/coach/index.ts';
import type { DialogWording } from '../../i18n/dialogs/en.ts';
import { loadWording } from '../../i18n/language.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import { dialogWording } from '../dialogs/dialog.ts';
import type { GameWindow } from './GameWindow.ts';
import { allAsSeen } from './uprightView.ts';

/** The coach's own sentences, and those of the notices and dialogs that show them. */
export interface PageCoachTables extends Pick<BoardWording, 'place'> {
  readonly advice: Omit<CoachWording, 'look' | 'explain' | 'lesson'>;
  readonly dialogs: DialogWording;
  readonly solverStopped: string;
}

/** The sentences name each cell by where it is seen on that grid. */
export async function coachTables(ui: GameWindow, gridOf = (): ButtonGrid => ui.grid): Promise<PageCoachTables> {
  const [plain, dialogs] = await Promise.all([loadWording(coachTranslations, ui.language), dialogWording(ui)]);
  const seen =
    <Data, Words>(word: (data: Data) => Words) =>
    (data: Data): Words =>
      word(allAsSeen(gridOf(), data));
  const [entry, summary, cause, whereLit] = [
    seen(plain.entry),
    seen(plain.summary),
    seen(plain.cause),
    seen(plain.whereLit),
  ];
  return {
    advice: { ...plain, entry, summary, cause, whereLit },
    dialogs,
    place: seen(ui.board.place),
    solverStopped: ui.wording.solverStopped,
  };
}
