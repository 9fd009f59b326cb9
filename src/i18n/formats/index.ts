import type { Translations } from '../language.ts';
import type { FormatWording } from './en.ts';

export const formatTranslations: Translations<FormatWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
