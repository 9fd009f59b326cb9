import english from './en/index.ts';
import type { Language } from './language.ts';

/** All the wording of one language. English gives the others their type, so none can miss a message. */
export type Locale = Omit<typeof english, 'language'> & { readonly language: Language };

const TRANSLATIONS = {
  hu: () => import('./hu/index.ts'),
  ru: () => import('./ru/index.ts'),
  ja: () => import('./ja/index.ts'),
};

export async function loadLocale(language: Language): Promise<Locale> {
  return language === 'en' ? english : (await TRANSLATIONS[language]()).default;
}
