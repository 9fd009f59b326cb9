import type { Translations } from '../language.ts';
import type { DialogWording } from './en.ts';

export const dialogTranslations: Translations<DialogWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
