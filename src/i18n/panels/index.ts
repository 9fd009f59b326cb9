import type { Translations } from '../language.ts';
import type { PanelWording } from './en.ts';

export const panelTranslations: Translations<PanelWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
