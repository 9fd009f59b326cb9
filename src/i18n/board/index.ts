import type { Translations } from '../language.ts';
import type { BoardWording } from './en.ts';

export const boardTranslations: Translations<BoardWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
