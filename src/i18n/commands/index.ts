import type { Translations } from '../language.ts';
import type { CommandWording } from './en.ts';

export const commandTranslations: Translations<CommandWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
