import type { Translations } from '../../language.ts';
import type { GameWording } from './en.ts';

export const gameTranslations: Translations<GameWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
