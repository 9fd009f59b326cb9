import type { GameWindow } from '../../browser/GameWindow.ts';
import type { Choice } from '../../browser/widgets/Notices.ts';
import { type OptionsSession, optionChoice } from '../../browser/widgets/options.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';

/** Most searches are over before a notice could be read. */
const NOTICE_DELAY_MS = 200;

/** Shows what the no-guess dealer is doing, and the player's choices when it gives up. */
export function showDealing(ui: GameWindow, { dealer, getState }: Pick<Session, 'dealer' | 'getState'>): void {
  const wording = ui.locale.noGuess;
  const progress = element('progress', { 'aria-label': wording.dealing });
  const cancel = { label: ui.locale.window.cancel, run: dealer.cancel };
  const tryAgain = { label: wording.tryAgain, run: dealer.tryAgain };
  const dealOrdinary = { label: wording.dealOrdinary, run: dealer.dealOrdinary };
  const show = (text: (string | Node)[], choices: Choice[]): void =>
    ui.notices.show('dealing', { text, choices, stays: 'inPlay', onDismiss: dealer.cancel });
  function gaveUpText(): string {
    const { grade } = getState();
    return grade ? wording.gaveUpGrade(wording.grades[grade]) : wording.gaveUp;
  }
  let timer: number | undefined;

  ui.signal.addEventListener('abort', () => clearTimeout(timer));
  ui.watch('dealing', (dealing) => {
    if (dealing.kind === 'waiting') {
      progress.value = dealing.progress;
      timer ??= window.setTimeout(() => show([wording.dealing, progress], [cancel]), NOTICE_DELAY_MS);
      return;
    }
    clearTimeout(timer);
    timer = undefined;
    if (dealing.kind === 'idle') ui.notices.hide('dealing');
    else show([dealing.kind === 'gaveUp' ? gaveUpText() : ui.locale.window.solverStopped], [tryAgain, dealOrdinary]);
  });
}

export function gradeControl({ getState, setOptions }: OptionsSession, { noGuess: wording }: Locale): HTMLElement {
  return optionChoice(wording.grade, wording.grades, getState().options.grade ?? 'any', (grade) =>
    setOptions({ grade: grade === 'any' ? undefined : grade }),
  );
}
