import { dialogWording } from '../../browser/widgets/dialog.ts';
import type { GameWindow } from '../../browser/widgets/GameWindow.ts';
import { element } from '../../view/dom.ts';

/** Most searches are over before a notice could be read. */
const QUIET_MS = 200;

/** From now on, shows what the no-guess dealer is doing, and the player's choices when it gives up. */
export default async function showDealing(ui: GameWindow): Promise<void> {
  const { dealer } = ui.session;
  const { coach, cancel } = await dialogWording(ui);
  const progress = element('progress', { 'aria-label': coach.dealing });
  const tell = (text: (string | Node)[], ...choices: { label: string; run(): void }[]): void =>
    ui.notices.show('dealing', { text, choices, stays: true, onDismiss: dealer.cancel });
  let announcement: number | undefined;

  ui.watch('dealing', (dealing) => {
    if (dealing.kind === 'waiting') {
      progress.value = dealing.progress;
      announcement ??= window.setTimeout(tell, QUIET_MS, [coach.dealing, progress], {
        label: cancel,
        run: dealer.cancel,
      });
      return;
    }
    clearTimeout(announcement);
    announcement = undefined;
    if (dealing.kind === 'idle') return ui.notices.hide('dealing');
    tell(
      [dealing.kind === 'gaveUp' ? coach.gaveUp : ui.wording.solverStopped],
      { label: coach.tryAgain, run: dealer.tryAgain },
      { label: coach.dealOrdinary, run: dealer.dealOrdinary },
    );
  });
}
