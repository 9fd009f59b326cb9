import type { Translations } from '../language.ts';
import type { TerminalWording } from './en.ts';

export const terminalTranslations: Translations<TerminalWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
