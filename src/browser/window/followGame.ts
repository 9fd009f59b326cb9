import { loadWording } from '../../i18n/language.ts';
import { storageTranslations } from '../../i18n/storage/index.ts';
import { type GameWindow, onDemand } from './GameWindow.ts';

const PARTS = {
  results: () => import('./showResults.ts'),
  dealing: () => import('./showDealing.ts'),
  coach: () => import('./showCoach.ts'),
};

/** Brings in the window's other parts, offers a way back from a new game, and tells of trouble with the store. */
export function followGame(ui: GameWindow, goBack: () => void): void {
  const { session, notices, wording, watch } = ui;
  const loaded = new Set<string>();
  // Each part of the window is loaded when the state first has something for it to show.
  function bringIn(name: keyof typeof PARTS, isNeeded: unknown): void {
    if (!isNeeded || loaded.has(name)) return;
    loaded.add(name);
    void onDemand<{ default(ui: GameWindow): unknown }>(ui, PARTS[name](), (part) => part.default(ui));
  }
  watch('result', (result) => bringIn('results', result));
  watch('options', ({ noGuess }) => bringIn('dealing', noGuess));
  watch('coach', ({ stage, showsOdds }) => bringIn('coach', stage || showsOdds));
  watch('safeStart', (start) => bringIn('coach', start));
  watch('revision', () => {
    notices.hidePassing();
    if (!session.getState().setAside) return;
    notices.show('undo', { text: wording.setAside, choices: [{ label: wording.undo, run: goBack }] });
  });
  watch('faults', async (faults) => {
    for (const { fault, key } of faults) {
      const text = (await loadWording(storageTranslations, ui.language)).faults[fault](key);
      notices.showOnce(fault, { text, stays: true });
    }
  });
}
