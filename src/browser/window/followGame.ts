import type { SessionState } from '../../app/Session.ts';
import { loadWording } from '../../i18n/language.ts';
import { storageTranslations } from '../../i18n/storage/index.ts';
import { type GameWindow, onDemand } from './GameWindow.ts';

type ShowPart = Promise<{ default(ui: GameWindow): unknown }>;

/** Each part of the window is loaded when the state first has something for it to show. */
const PARTS: [isNeeded: (state: SessionState) => unknown, load: () => ShowPart][] = [
  [({ result }) => result, () => import('./showResults.ts')],
  [({ options }) => options.noGuess, () => import('./showDealing.ts')],
  [({ coach, safeStart }) => coach.stage || coach.showsOdds || safeStart, () => import('./showCoach.ts')],
];

/** Brings in those parts, offers a way back from a new game, and tells of trouble with the store. */
export function followGame(ui: GameWindow, goBack: () => void): void {
  const { session, notices, wording, watch } = ui;
  for (const [isNeeded, load] of PARTS) {
    let isLoaded = false;
    watch(isNeeded, (needed) => {
      if (needed && !isLoaded) void onDemand(ui, load(), (part) => part.default(ui));
      isLoaded ||= Boolean(needed);
    });
  }
  watch(
    () => session.getState().revision,
    () => {
      notices.hidePassing();
      if (!session.getState().setAside) return;
      notices.show('undo', { text: wording.setAside, choices: [{ label: wording.undo, run: goBack }] });
    },
  );
  watch(
    ({ faults }) => faults,
    async (faults) => {
      for (const { fault, key } of faults) {
        const text = (await loadWording(storageTranslations, ui.language)).faults[fault](key);
        notices.showOnce(fault, { text, stays: true });
      }
    },
  );
}
