import type { BoardWording } from '../i18n/board/en.ts';
import { boardTranslations } from '../i18n/board/index.ts';
import { type Language, loadWording } from '../i18n/language.ts';
import type { GameWording } from '../i18n/terminal/game/en.ts';
import { gameTranslations } from '../i18n/terminal/game/index.ts';

/** All that a game says, in full screen and line by line. */
export type PlayWording = BoardWording & GameWording;

export async function loadPlayWording(language: Language): Promise<PlayWording> {
  const [board, game] = await Promise.all([
    loadWording(boardTranslations, language),
    loadWording(gameTranslations, language),
  ]);
  return { ...board, ...game };
}
