import { type Language, pickLanguage } from '../../i18n/language.ts';
import { newId } from '../../session/parts/defaults.ts';
import { CheckedStore, type CheckedStoreTools } from '../../storage/CheckedStore.ts';
import type { Options } from '../../storage/options.ts';
import { IndexedDbStore } from './IndexedDbStore.ts';

export function languageOf({ language }: Options): Language {
  return language ?? pickLanguage(navigator.languages);
}

/** Resolves when the skin's stylesheet is there, or cannot be had. */
export async function applySkin({ skin }: Options): Promise<void> {
  document.documentElement.dataset.skin = skin;
  if (skin !== 'standard') await import('../../features/appearance/appearance.css').catch(() => {});
}

/** Gives the page the chosen theme and language. Returns the language. */
export function applyAppearance(options: Options, language = languageOf(options)): Language {
  document.documentElement.dataset.theme = options.theme;
  document.documentElement.lang = language;
  return language;
}

/** For the pages that have no session. */
export function openStore(onFault: CheckedStoreTools['onFault']): CheckedStore {
  return new CheckedStore(new IndexedDbStore(), { newId, onFault });
}

/**
 * Has the whole site kept for offline use. A newer version is fetched in the background and waits until every
 * tab is closed, so an update never changes the code under a game.
 */
export function keepOffline(): void {
  // The development server and the one-file game have no service worker, and a browser may refuse one.
  if (import.meta.env.MODE === 'production') navigator.serviceWorker?.register('./sw.js').catch(() => {});
}
