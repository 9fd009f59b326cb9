import { type Language, pickLanguage } from '../../i18n/language.ts';
import type { Options } from '../../storage/options.ts';

export function languageOf({ language }: Options): Language {
  return language ?? pickLanguage(navigator.languages);
}

/** Resolves when the skin's stylesheet is there, or cannot be had. */
export async function applySkin({ skin }: Options): Promise<void> {
  document.documentElement.dataset.skin = skin;
  if (skin !== 'standard') await import('./skins.css').catch(() => {});
}

/** Gives the page the chosen theme and language. Returns the language. */
export function applyAppearance(options: Options, language = languageOf(options)): Language {
  document.documentElement.dataset.theme = options.theme;
  document.documentElement.lang = language;
  return language;
}
