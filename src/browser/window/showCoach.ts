import type { CoachState } from '../../app/Coach.ts';
import { highlightsOf } from '../../coach/advice.ts';
import { coachTables } from './coachTables.ts';
import type { GameWindow } from './GameWindow.ts';
import { highlightOverlay, oddsOverlay } from './overlays.ts';

/** From now on, shows the coach's state and a board's safe start: a notice each, and overlays on the view's buttons. */
export default async function showCoach(ui: GameWindow): Promise<void> {
  const { session, notices, grid, watch } = ui;
  const { advice, dialogs, describeOdds, place } = await coachTables(ui);
  const wording = dialogs.coach;
  const [showHighlights, showOdds] = [highlightOverlay(grid), oddsOverlay(grid, session.model, describeOdds)];
  const { showHint, step, dismiss } = session.coach;

  function tellHint({ hint, stage, watching }: CoachState): void {
    // Between two of the solver's steps the notice stays, and with it the focus on its buttons.
    if (!hint && watching === 'off') notices.hide('coach');
    if (!hint) return;
    const other = watching === 'playing' ? 'stepping' : 'playing';
    const controls = [
      { label: wording.step, run: step },
      { label: dialogs.replay[watching === 'playing' ? 'pause' : 'play'], run: () => session.coach.watch(other) },
    ];
    const choices = stage === 'look' ? [{ label: wording.showMe, run: showHint }] : watching === 'off' ? [] : controls;
    const text = stage === 'look' ? advice.look(hint) : advice.explain(hint);
    notices.show('coach', { text, choices, stays: true, onDismiss: dismiss });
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
    if (coach.hint) showHighlights(highlightsOf(coach.hint, coach.stage));
    else showHighlights(safeStart ? [{ ...safeStart, role: 'start' }] : []);
  }

  watch('safeStart', (start) => {
    const { date } = session.getState().origin;
    highlight();
    if (!start) return notices.hide('start');
    const dates = new Intl.DateTimeFormat(ui.language, { dateStyle: 'long', timeZone: 'UTC' });
    const advised = wording.safeStart(place(start));
    notices.show('start', {
      text: date ? wording.daily(dates.format(date)) + advised : advised,
      stays: true,
    });
    grid.moveCursor(start);
    // This part may come late, when the player is already typing somewhere else.
    if (!document.activeElement?.closest('form, dialog')) ui.focusBoard();
  });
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
