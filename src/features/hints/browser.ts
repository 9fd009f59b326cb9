import { highlightOverlay, oddsOverlay } from '../../browser/board/overlays.ts';
import { coachTables, hintText } from '../../browser/board/slideShow.ts';
import type { GameWindow } from '../../browser/widgets/GameWindow.ts';
import { litNow } from '../../coach/slides.ts';
import type { CoachState } from './Coach.ts';

/** From now on, shows the coach's state and a board's safe start: a notice each, and overlays on the view's buttons. */
export default async function showCoach(ui: GameWindow): Promise<void> {
  const { session, notices, grid, watch } = ui;
  const tables = await coachTables(ui);
  const { dialogs, place } = tables;
  const wording = dialogs.coach;
  const [showHighlights, showOdds] = [highlightOverlay(grid), oddsOverlay(grid, session.model, tables)];
  const { showSlide, next, dismiss } = session.coach;

  function choicesOf({ stage, slides = [], slide, watching }: CoachState): { label: string; run(): void }[] {
    if (watching !== 'off') {
      const other = watching === 'playing' ? 'stepping' : 'playing';
      return [
        { label: wording.next, run: next },
        { label: dialogs.replay[watching === 'playing' ? 'pause' : 'play'], run: () => session.coach.watch(other) },
        { label: wording.takeOver, run: dismiss },
      ];
    }
    const turn = (label: string, to: number) => ({ label, run: () => showSlide(to) });
    if (stage === 'look') return [turn(wording.showMe, 0)];
    const left = slides.length - 1 - slide;
    return [
      ...(left > 0 ? [turn(wording.next, slide + 1)] : []),
      ...(slide > 0 ? [turn(wording.back, slide - 1)] : []),
      ...(left > 1 ? [turn(wording.last, Infinity)] : []),
    ];
  }

  function tellHint(coach: CoachState): void {
    const { hint, stage, slides, slide, watching } = coach;
    // Between two of the solver's steps the notice stays, and with it the focus on its buttons.
    if (!hint && watching === 'off') notices.hide('coach');
    if (!hint || !slides) return;
    const text = hintText(
      tables,
      { hint, slides, slide: stage === 'look' ? undefined : slide },
      litNow(coach, session.model),
    );
    notices.show('coach', { text, choices: choicesOf(coach), stays: true, onDismiss: dismiss });
  }

  function tellOdds({ odds, showsOdds, thinking }: CoachState): void {
    // The last figures stay for a moment, so that the board does not flicker at each move.
    if (odds || thinking || !showsOdds) showOdds(odds);
    const onDismiss = (): void => session.coach.showOdds(false);
    if (odds) notices.show('odds', { text: odds.exact ? wording.odds : wording.roughOdds, stays: true, onDismiss });
    else if (!showsOdds) notices.hide('odds');
  }

  function highlight(): void {
    const { coach, safeStart } = session.getState();
    if (coach.hint) showHighlights(litNow(coach, session.model));
    else showHighlights(safeStart ? [{ ...safeStart, role: 'start' }] : []);
  }

  watch('safeStart', (start) => {
    highlight();
    if (!start || session.getState().waiting) return notices.hide('start');
    notices.show('start', { text: wording.safeStart(place(start)), stays: true });
    grid.moveCursor(start);
    // This part may come late, when the player is already typing somewhere else.
    if (!document.activeElement?.closest('form, dialog')) ui.focusBoard();
  });
  watch('revision', () => session.getState().coach.hint && highlight());
  watch('coach', (coach) => {
    tellOdds(coach);
    tellHint(coach);
    if (coach.failure || coach.thinking)
      notices.show('solver', { text: coach.failure ? ui.wording.solverStopped : wording.thinking });
    else notices.hide('solver');
    // After the notices, which on a phone take room from the board.
    highlight();
  });
}
