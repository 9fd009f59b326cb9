import { highlightOverlay, oddsOverlay } from '../../browser/board/overlays.ts';
import { hintText } from '../../browser/board/slideShow.ts';
import type { GameWindow } from '../../browser/GameWindow.ts';
import type { Choice } from '../../browser/widgets/Notices.ts';
import { litNow } from '../../coach/slides.ts';
import type { Session } from '../../session/Session.ts';
import type { CoachState } from './Coach.ts';
import './hints.css';

/** A hint makes a ranked game practice, and a tap may be accidental, so a tap asks first. */
export function askBeforeHint({ locale, notices }: GameWindow, session: Pick<Session, 'coach' | 'getState'>): void {
  function run(): void {
    notices.hide('ask');
    session.coach.showHint();
  }
  if (!session.getState().ranked) run();
  else notices.show('ask', { text: locale.hints.makesPractice, choices: [{ label: locale.hints.showAnyway, run }] });
}

/** Shows the coach's state and a board's safe start: a notice each, and overlays on the board's buttons. */
export function showHints(ui: GameWindow, session: Pick<Session, 'coach' | 'getState'>): void {
  const { board, notices, watch, signal } = ui;
  const { model, grid, locale } = board;
  const wording = locale.hints;
  const showHighlights = highlightOverlay(grid);
  const showOdds = oddsOverlay(board);
  const { showSlide, next, dismiss } = session.coach;

  function choicesOf({ stage, slides = [], slide, watching }: CoachState): Choice[] {
    if (watching !== 'off') {
      const other = watching === 'playing' ? 'stepping' : 'playing';
      return [
        { label: wording.next, run: next },
        { label: locale.replay[watching === 'playing' ? 'pause' : 'play'], run: () => session.coach.watch(other) },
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

  function showHintNotice(coach: CoachState): void {
    const { hint, stage, slides, slide, watching } = coach;
    // Between two of the solver's steps the notice stays, and with it the focus on its buttons.
    if (!hint && watching === 'off') notices.hide('coach');
    if (!hint || !slides) return;
    const shownSlide = stage === 'look' ? undefined : slide;
    const text = hintText(locale, { hint, slides, slide: shownSlide }, litNow(coach, model));
    notices.show('coach', { text, choices: choicesOf(coach), stays: true, onDismiss: dismiss });
  }

  function showOddsAndNotice({ odds, showsOdds, thinking }: CoachState): void {
    // The last figures stay for a moment, so that the board does not flicker at each move.
    if (odds || thinking || !showsOdds) showOdds(odds);
    const onDismiss = (): void => session.coach.showOdds(false);
    if (odds) notices.show('odds', { text: odds.exact ? wording.odds : wording.roughOdds, stays: true, onDismiss });
    else if (!showsOdds) notices.hide('odds');
  }

  function highlight(): void {
    const { coach, safeStart } = session.getState();
    if (coach.hint) showHighlights(litNow(coach, model));
    else showHighlights(safeStart ? [{ ...safeStart, role: 'start' }] : []);
  }

  /** Stops the solver's play when a dialog covers the board. */
  function stopWatchingBehindDialog({ target }: Event): void {
    if ((target as Element).closest('dialog') && session.getState().coach.watching !== 'off') dismiss();
  }

  watch('safeStart', (start) => {
    highlight();
    if (!start || session.getState().waiting) return notices.hide('start');
    notices.show('start', { text: wording.safeStart(locale.board.place(start)), stays: true });
    grid.moveCursor(start);
    // The daily board may arrive when the player is already typing somewhere else.
    if (!document.activeElement?.closest('form, dialog')) ui.focusBoard();
  });
  watch('revision', () => {
    if (session.getState().coach.hint) highlight();
  });
  watch('paused', () => notices.hide('ask'));
  document.addEventListener('focusin', stopWatchingBehindDialog, { signal });
  watch('coach', (coach) => {
    showOddsAndNotice(coach);
    showHintNotice(coach);
    if (coach.failure || coach.thinking)
      notices.show('solver', { text: coach.failure ? locale.window.solverStopped : wording.thinking });
    else notices.hide('solver');
    // After the notices, which on a phone take room from the board.
    highlight();
  });
}
