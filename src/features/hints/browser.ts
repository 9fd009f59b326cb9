import { highlightOverlay, oddsOverlay } from '../../browser/board/overlays.ts';
import { hintText } from '../../browser/board/slideShow.ts';
import type { GameWindow } from '../../browser/GameWindow.ts';
import type { Choice } from '../../browser/widgets/Notices.ts';
import { highlightsOf } from '../../coach/advice.ts';
import { litNow } from '../../coach/slides.ts';
import type { Session } from '../../session/Session.ts';
import type { CoachState } from './Coach.ts';
import './hints.css';

/** Help makes a ranked game practice, and a tap or a letter may be accidental. Returns a function that asks first. */
export function askBeforeHelp(
  { locale, notices }: GameWindow,
  session: Pick<Session, 'commands' | 'getState'>,
  name: 'hint' | 'watchSolver',
): () => void {
  const { hints } = locale;
  const text = name === 'hint' ? hints.makesPractice : hints.watchMakesPractice;
  const label = name === 'hint' ? hints.showAnyway : locale.commands.watchSolver;
  function run(): void {
    notices.hide('ask');
    session.commands[name].run();
  }
  return () => {
    if (!session.getState().ranked) return run();
    notices.show('ask', { text, choices: [{ label, run }] });
    notices.element.querySelector<HTMLElement>('[data-topic=ask] button')?.focus({ preventScroll: true });
  };
}

/** Shows the coach's state and a board's safe start: a notice each, and overlays on the board's buttons. */
export function showHints(ui: GameWindow, session: Pick<Session, 'coach' | 'getState'>): void {
  const { board, notices, watch } = ui;
  const { model, grid, locale } = board;
  const wording = locale.hints;
  const showHighlights = highlightOverlay(grid);
  const showOdds = oddsOverlay(board);
  const { showSlide, next, dismiss } = session.coach;

  let placedHint: CoachState['hint'];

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
    notices.show('coach', { text, choices: choicesOf(coach), stays: 'inPlay', onDismiss: dismiss });
    // The notice changes ends only for a new hint, since its buttons are pressed again and again.
    if (hint !== placedHint && watching === 'off') ui.keepInSight(highlightsOf(hint));
    placedHint = hint;
  }

  function showOddsAndNotice({ odds, showsOdds, thinking }: CoachState): void {
    // The last figures stay for a moment, so that the board does not flicker at each move.
    if (odds || thinking || !showsOdds) showOdds(odds);
    const onDismiss = (): void => session.coach.showOdds(false);
    if (odds) notices.show('odds', { text: odds.exact ? wording.odds : wording.roughOdds, stays: 'inPlay', onDismiss });
    else if (!showsOdds) notices.hide('odds');
  }

  function highlight(): void {
    const { coach, safeStart } = session.getState();
    if (coach.hint) showHighlights(litNow(coach, model));
    else showHighlights(safeStart ? [{ ...safeStart, role: 'start' }] : []);
  }

  watch('safeStart', (start) => {
    highlight();
    if (!start || session.getState().waiting) return notices.hide('start');
    const text = wording[session.getState().origin.mayNeedGuess ? 'givenStart' : 'safeStart'](
      locale.board.place(start),
    );
    notices.show('start', { text, stays: 'inPlay' });
    ui.keepInSight([start]);
    grid.moveCursor(start);
    // The daily board may arrive when the player is already typing somewhere else.
    if (!document.activeElement?.closest('form, dialog')) ui.focusBoard();
  });
  watch('revision', () => {
    if (session.getState().coach.hint) highlight();
  });
  watch('paused', () => notices.hide('ask'));
  watch('coach', (coach) => {
    showOddsAndNotice(coach);
    showHintNotice(coach);
    if (coach.failure || coach.thinking)
      notices.show('solver', { text: coach.failure ? locale.window.solverStopped : wording.thinking });
    else notices.hide('solver');
    highlight();
  });
}
