import { boardTranslations } from '../i18n/board/index.ts';
import { gameTranslations } from '../i18n/game/index.ts';
import { type Language, loadWording } from '../i18n/language.ts';
import { storageTranslations } from '../i18n/storage/index.ts';
import { onDemand, type Speech } from './game/App.ts';
import { openGameWindow } from './game/gameWindow.ts';
import { Notices } from './game/Notices.ts';
import { startSession } from './game/session.ts';
import { keepOffline } from './offline.ts';
import { openStore } from './openStore.ts';
import { applyAppearance, languageOf, readOptions } from './options.ts';

async function loadSpeech(language: Language): Promise<Speech> {
  const [wording, board] = await Promise.all([
    loadWording(gameTranslations, language),
    loadWording(boardTranslations, language),
  ]);
  return { language, wording, board };
}

async function start(root: HTMLElement): Promise<void> {
  const notices = new Notices();
  const store = openStore(async (fault, key) => {
    await opening;
    const { faults } = await loadWording(storageTranslations, shown.app.language);
    notices.show(fault, { text: faults[fault](key), stays: true });
  });
  const opening = readOptions(store).then(async (options) => {
    const speaking = loadSpeech(applyAppearance(options)).catch(() => loadSpeech('en'));
    const [session, speech] = await Promise.all([startSession(store, options), speaking]);
    return openGameWindow(root, session, notices, speech);
  });
  let shown = await opening;

  // A view can attach at any time, so another language is simply another window on the same game.
  const { options } = shown.app;
  options.watch((chosen) => {
    applyAppearance(chosen, shown.app.language);
    if (languageOf(chosen) === shown.app.language) return;
    void onDemand(shown.app, loadSpeech(languageOf(chosen)), (speech) => {
      if (speech.language !== languageOf(options.value)) return;
      shown.close();
      notices.hidePassing();
      applyAppearance(options.value);
      shown = openGameWindow(root, shown.app, notices, speech);
      shown.app.focusBoard();
    });
  });

  function followLink(): void {
    if (location.hash) void onDemand(shown.app, import('./panels/links.ts'), (part) => part.followLink(shown.app));
  }

  function receive(event: DragEvent | ClipboardEvent): void {
    const data = event instanceof DragEvent ? event.dataTransfer : event.clipboardData;
    // What was dropped or pasted can be read only while the event lasts.
    const received = data?.files[0] ?? data?.getData('text');
    const isTyping = typeof received === 'string' && event.target instanceof HTMLInputElement;
    if (!received || isTyping) return;
    event.preventDefault();
    void onDemand(shown.app, import('./panels/files.ts'), (part) => part.openFile(shown.app, received));
  }

  window.addEventListener('hashchange', followLink);
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', receive);
  window.addEventListener('paste', receive);
  followLink();
  keepOffline();
}

void start(document.querySelector('main') as HTMLElement);
