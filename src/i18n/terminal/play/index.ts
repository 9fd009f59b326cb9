import type { Translations } from '../../language.ts';
import type { PlayWording } from './en.ts';

export const playTranslations: Translations<PlayWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
