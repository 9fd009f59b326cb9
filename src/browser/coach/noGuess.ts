import { proxy } from 'comlink';
import type { MineLayout } from '../../model/layout.ts';
import type { NoGuessRequest } from '../../solver/index.ts';
import { element } from '../../view/dom.ts';
import type { App } from '../game/App.ts';
import { panelWording } from '../panels/dialog.ts';
import { workers } from './SolverWorker.ts';

/** Most searches are over before a notice could be read. */
const QUIET_MS = 200;

export function search(
  request: NoGuessRequest,
  onProgress: (share: number) => void,
  cancelled: AbortSignal,
): Promise<MineLayout | undefined> {
  cancelled.throwIfAborted();
  cancelled.addEventListener('abort', () => workers.dealing.stop());
  return workers.dealing.ask((solver) => solver.searchNoGuess(request, proxy(onProgress)));
}

/** From now on, shows what the no-guess dealer is doing, and the player's choices when it gives up. */
export async function showDealing(app: App): Promise<void> {
  const { dealer, dealing, notices } = app;
  workers.dealing.start();
  const { coach, cancel } = await panelWording(app);
  const progress = element('progress', { 'aria-label': coach.dealing });
  const onHide = (): void => dealer.cancel();
  let announcement: number | undefined;

  const stopWatching = dealing.watch((state) => {
    if (state.kind === 'waiting') {
      const choices = [{ label: cancel, run: onHide }];
      progress.value = state.progress;
      announcement ??= window.setTimeout(
        () => notices.show('dealing', { text: [coach.dealing, progress], choices, stays: true, onHide }),
        QUIET_MS,
      );
      return;
    }
    clearTimeout(announcement);
    announcement = undefined;
    if (state.kind === 'idle') {
      notices.hide('dealing');
      return;
    }
    const choices = [
      { label: coach.tryAgain, run: () => dealer.tryAgain() },
      { label: coach.dealOrdinary, run: () => dealer.dealOrdinary() },
    ];
    notices.show('dealing', {
      text: state.kind === 'gaveUp' ? coach.gaveUp : coach.died,
      choices,
      stays: true,
      onHide,
    });
  });
  app.onClose(stopWatching);
}
