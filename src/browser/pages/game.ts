import { playLinkedBoard } from '../../features/files/links.browser.ts';
import english from '../../i18n/en/index.ts';
import type { Language } from '../../i18n/language.ts';
import { type Locale, loadLocale } from '../../i18n/locale.ts';
import { startSession } from '../../session/startSession.ts';
import type { GameWindow } from '../GameWindow.ts';
import { IndexedDbStore } from '../platform/IndexedDbStore.ts';
import { applyAppearance, keepOffline, languageOf } from '../platform/page.ts';
import SolverWorker from '../platform/solver.worker.ts?worker';
import { workerSolver } from '../platform/workerSolver.ts';
import { watch } from '../widgets/controls.ts';
import { Notices } from '../widgets/Notices.ts';
import { openGameWindow } from '../window/openGameWindow.ts';

async function start(root: HTMLElement): Promise<void> {
  const session = await startSession({
    store: new IndexedDbStore(),
    solver: workerSolver(() => new SolverWorker()),
    pausesAfterAbsence: true,
  });
  const chosenLanguage = (): Language => languageOf(session.getState().options);
  const followVisibility = (): void => session.setHidden(document.visibilityState === 'hidden');
  document.addEventListener('visibilitychange', followVisibility);
  window.addEventListener('pageshow', followVisibility);
  window.addEventListener('pagehide', () => session.setHidden(true));
  followVisibility();

  // The theme does not wait for the language to load.
  applyAppearance(session.getState().options, chosenLanguage());
  const notices = new Notices();
  const firstLocale = loadLocale(chosenLanguage()).catch(() => english);
  await playLinkedBoard(session);
  let shown = open(await firstLocale);

  function open(locale: Locale): GameWindow {
    applyAppearance(session.getState().options, locale.language);
    return openGameWindow(root, session, notices, locale);
  }

  // A view can attach at any time, so another language, or a board that has to turn, is simply another window.
  function reopen(locale: Locale): void {
    shown.board.dispose();
    shown = open(locale);
  }

  async function switchLanguage(): Promise<void> {
    const locale = await loadLocale(chosenLanguage()).catch(() => undefined);
    if (!locale) notices.show('language', { text: shown.locale.window.cannotLoadLanguage });
    else if (locale.language === chosenLanguage()) reopen(locale);
  }

  watch(session, 'options', (options) => {
    const { language } = shown.locale;
    applyAppearance(options, language);
    if (chosenLanguage() !== language) void switchLanguage();
  });
  /** Another page is left as it is, and Play is turned when the player comes back to it. */
  function turnBoard(): void {
    const { board, locale } = shown;
    if (board.element.isConnected && board.grid.shouldTurn(session.model) !== board.grid.isTurned) reopen(locale);
  }
  window.addEventListener('resize', turnBoard);
  new MutationObserver(turnBoard).observe(root, { subtree: true, attributeFilter: ['aria-current'] });
  keepOffline();
}

void start(document.querySelector('.app') as HTMLElement);
