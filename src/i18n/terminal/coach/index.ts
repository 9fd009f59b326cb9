import type { Translations } from '../../language.ts';
import type { TerminalCoachWording } from './en.ts';

export const terminalCoachTranslations: Translations<TerminalCoachWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
