import { boardTranslations } from '../../i18n/board/index.ts';
import { gameTranslations } from '../../i18n/game/index.ts';
import { type Language, loadWording } from '../../i18n/language.ts';
import { startSession } from '../../session/startSession.ts';
// Each language's wording needs this, so it comes with the first script.
import '../../i18n/numbers.ts';
import { IndexedDbStore } from '../platform/IndexedDbStore.ts';
import { applyAppearance, applySkin, keepOffline, languageOf } from '../platform/page.ts';
import SolverWorker from '../platform/solver.worker.ts?worker';
import { workerSolver } from '../platform/workerSolver.ts';
import { type Locale, onDemand, watch } from '../widgets/GameWindow.ts';
import { Notices } from '../widgets/Notices.ts';
import { openGameWindow } from '../window/openGameWindow.ts';

async function loadLocale(language: Language): Promise<Locale> {
  const [wording, board] = await Promise.all([
    loadWording(gameTranslations, language),
    loadWording(boardTranslations, language),
  ]);
  return { language, wording, board };
}

async function start(root: HTMLElement): Promise<void> {
  const session = await startSession({ store: new IndexedDbStore(), solver: workerSolver(() => new SolverWorker()) });
  const chosen = () => session.getState().options;
  const followVisibility = (): void => session.setHidden(document.visibilityState === 'hidden');
  document.addEventListener('visibilitychange', followVisibility);
  window.addEventListener('pageshow', followVisibility);
  window.addEventListener('pagehide', () => session.setHidden(true));
  followVisibility();

  const notices = new Notices();
  const locale = loadLocale(applyAppearance(chosen())).catch(() => loadLocale('en'));
  await applySkin(chosen());
  let shown = openGameWindow(root, session, notices, await locale);

  // A view can attach at any time, so another language, or a board that has to turn, is simply another window.
  function reopen(locale: Locale): void {
    shown.close();
    shown = openGameWindow(root, session, notices, locale);
  }

  watch(session, 'options', (options) => {
    applyAppearance(options, shown.ui.language);
    void applySkin(options);
    if (languageOf(options) === shown.ui.language) return;
    void onDemand(shown.ui, loadLocale(languageOf(options)), (locale) => {
      if (locale.language === applyAppearance(chosen())) reopen(locale);
    });
  });
  window.addEventListener('resize', () => {
    const { grid, language, wording, board } = shown.ui;
    if (grid.turns(session.model) !== grid.isTurned) reopen({ language, wording, board });
  });

  function followLink(): void {
    if (location.hash)
      void onDemand(shown.ui, import('../../features/files/links.browser.ts'), (part) => part.followLink(shown.ui));
  }

  function receive(event: DragEvent | ClipboardEvent): void {
    const data = event instanceof DragEvent ? event.dataTransfer : event.clipboardData;
    // What was dropped or pasted can be read only while the event lasts.
    const [files, text] = [[...(data?.files ?? [])], data?.getData('text')];
    const entries = [...(data?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (files.length === 0 && (!text || event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const { ui } = shown;
    void onDemand(ui, import('../../features/files/browser.ts'), (part) =>
      files[0] ? part.openFiles(ui, files, entries) : part.openFile(ui, text ?? ''),
    );
  }

  window.addEventListener('hashchange', followLink);
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', receive);
  window.addEventListener('paste', receive);
  followLink();
  keepOffline();
}

void start(document.querySelector('main') as HTMLElement);
