import type { CoachWording } from '../../coach/sentences.ts';
import type { Translations } from '../language.ts';

export const coachTranslations: Translations<CoachWording> = {
  en: () => import('./en.ts'),
  hu: () => import('./hu.ts'),
  ru: () => import('./ru.ts'),
  ja: () => import('./ja.ts'),
};
