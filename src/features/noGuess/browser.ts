import type { GameWindow } from '../../browser/GameWindow.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';

/** Most searches are over before a notice could be read. */
const NOTICE_DELAY_MS = 200;

/** Shows what the no-guess dealer is doing, and the player's choices when it gives up. */
export function showDealing(ui: GameWindow, { dealer }: Pick<Session, 'dealer'>): void {
  const {
    noGuess: wording,
    window: { cancel, solverStopped },
  } = ui.locale;
  const progress = element('progress', { 'aria-label': wording.dealing });
  const show = (text: (string | Node)[], ...choices: { label: string; run(): void }[]): void =>
    ui.notices.show('dealing', { text, choices, stays: true, onDismiss: dealer.cancel });
  let timer: number | undefined;

  ui.watch('dealing', (dealing) => {
    if (dealing.kind === 'waiting') {
      progress.value = dealing.progress;
      timer ??= window.setTimeout(show, NOTICE_DELAY_MS, [wording.dealing, progress], {
        label: cancel,
        run: dealer.cancel,
      });
      return;
    }
    clearTimeout(timer);
    timer = undefined;
    if (dealing.kind === 'idle') return ui.notices.hide('dealing');
    show(
      [dealing.kind === 'gaveUp' ? wording.gaveUp : solverStopped],
      { label: wording.tryAgain, run: dealer.tryAgain },
      { label: wording.dealOrdinary, run: dealer.dealOrdinary },
    );
  });
}
