import type { Translations } from '../language.ts';
import type { CoachWording } from './compose.ts';

export const coachTranslations: Translations<CoachWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
