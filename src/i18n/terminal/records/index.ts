import type { Translations } from '../../language.ts';
import type { RecordsWording } from './en.ts';

export const recordsTranslations: Translations<RecordsWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
