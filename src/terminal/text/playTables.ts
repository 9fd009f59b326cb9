import type { BoardWording } from '../../i18n/board/en.ts';
import { boardTranslations } from '../../i18n/board/index.ts';
import { type Language, loadWording } from '../../i18n/language.ts';
import type { StorageWording } from '../../i18n/storage/en.ts';
import { storageTranslations } from '../../i18n/storage/index.ts';
import type { PlayWording } from '../../i18n/terminal/play/en.ts';
import { playTranslations } from '../../i18n/terminal/play/index.ts';
import { dataFolder } from '../cli/keptGames.ts';

/** All that a game says, in full screen and line by line. */
export type PlayTables = BoardWording &
  PlayWording &
  Pick<StorageWording, 'faults' | 'notices' | 'lastExport'> & { language: Language };

export async function loadPlayTables(language: Language): Promise<PlayTables> {
  const [board, play, { faults, notices, lastExport }] = await Promise.all([
    loadWording(boardTranslations, language),
    loadWording(playTranslations, language),
    loadWording(storageTranslations, language),
  ]);
  return {
    ...board,
    ...play,
    language,
    notices,
    lastExport,
    faults: { ...faults, cannotSave: () => play.cannotSave(dataFolder()) },
  };
}
