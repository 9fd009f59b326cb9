import type { Translations } from '../language.ts';
import type { CascadeWording } from './en.ts';

export const cascadeTranslations: Translations<CascadeWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
