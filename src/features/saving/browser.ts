import { type GameWindow, onDemand } from '../../browser/widgets/GameWindow.ts';
import { loadWording } from '../../i18n/language.ts';
import { storageTranslations } from '../../i18n/storage/index.ts';
import type { SessionState } from '../../session/Session.ts';

const MOST_NAMED = 10;
const PARTS = {
  results: () => import('../result/browser.ts'),
  dealing: () => import('../noGuess/browser.ts'),
  coach: () => import('../hints/browser.ts'),
  contest: () => import('../daily/browser.ts'),
  latest: () => import('../records/browser.ts'),
  cues: () => import('../../browser/board/scrollCues.ts'),
  sound: () => import('../appearance/browser.ts'),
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
  watch('status', (status) => bringIn('results', status !== 'ready'));
  watch('result', (result) => bringIn('latest', result));
  watch('options', ({ noGuess, sound, vibration, offersTutorial }) => {
    bringIn('dealing', noGuess);
    bringIn('sound', sound || vibration);
    // A newcomer has no games to list.
    bringIn('latest', !offersTutorial);
  });
  watch('coach', ({ stage, showsOdds }) => bringIn('coach', stage || showsOdds));
  const frame = ui.grid.element;
  const sizes = new ResizeObserver(() =>
    bringIn('cues', frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight),
  );
  for (const part of [frame, frame.children[0]]) sizes.observe(part);
  ui.signal.addEventListener('abort', () => sizes.disconnect());
  watch('safeStart', (start) => bringIn('coach', start));
  watch('origin', ({ day, rival }) => bringIn('contest', day ?? rival));
  watch('revision', () => {
    notices.hidePassing();
    void showNotice();
  });
  watch('notice', showNotice);
  watch('faults', showFaults);

  async function showNotice(): Promise<void> {
    const { notice, revision } = session.getState();
    if (notice === 'setAside')
      notices.show('undo', { text: wording.setAside, choices: [{ label: wording.undo, run: goBack }] });
    else if (notice) {
      const text = (await loadWording(storageTranslations, ui.language)).notices[notice];
      if (revision === session.getState().revision) notices.show('undo', { text });
    }
  }

  async function showFaults(faults: SessionState['faults']): Promise<void> {
    const isMended = (fault: string): boolean => !faults.some((each) => each.fault === fault);
    for (const fault of ['cannotSave', 'blocked'].filter(isMended)) notices.hide(fault);
    for (const fault of new Set(faults.map((each) => each.fault))) {
      const keys = faults.flatMap((each) => (each.fault === fault ? each.key : []));
      const named = keys.slice(0, MOST_NAMED).join(', ') + (keys.length > MOST_NAMED ? '…' : '');
      const text = (await loadWording(storageTranslations, ui.language)).faults[fault](named);
      notices.showOnce(fault, { text, stays: true }, faults.findLast((each) => each.fault === fault) as object);
    }
  }
}
