import type { Translations } from '../language.ts';
import type { LabWording } from './en.ts';

export const labTranslations: Translations<LabWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
