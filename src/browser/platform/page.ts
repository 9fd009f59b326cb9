import { type Language, pickLanguage } from '../../i18n/language.ts';
import { newId } from '../../session/parts/defaults.ts';
import type { Options } from '../../session/parts/options.ts';
import { CheckedStore, type CheckedStoreTools } from '../../storage/CheckedStore.ts';
import { IndexedDbStore } from './IndexedDbStore.ts';

export function languageOf({ language }: Options): Language {
  return language ?? pickLanguage(navigator.languages);
}

/** Gives the page the player's theme and skin, and says which language it is in. */
export function applyAppearance({ theme, skin }: Options, language: Language): void {
  Object.assign(document.documentElement.dataset, { theme, skin });
  document.documentElement.lang = language;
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
