import type { Translations } from '../language.ts';
import type { StorageWording } from './en.ts';

export const storageTranslations: Translations<StorageWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
