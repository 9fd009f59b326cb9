import envPaths from 'env-paths';
import { loadWording } from '../../i18n/language.ts';
import { storageTranslations } from '../../i18n/storage/index.ts';
import { localSolver } from '../../session/localSolver.ts';
import { Background } from '../../session/parts/Background.ts';
import { DEFAULTS, newId } from '../../session/parts/defaults.ts';
import type { ArchiveTools } from '../../session/parts/ViewerTools.ts';
import { Archive } from '../../storage/Archive.ts';
import { CheckedStore, type CheckedStoreTools } from '../../storage/CheckedStore.ts';
import { OpenGames } from '../../storage/OpenGames.ts';
import { takeInVersion1 } from '../../storage/version1.ts';
import { FileStore } from '../platform/FileStore.ts';
import { warn } from '../platform/stdio.ts';
import type { Call } from './call.ts';

/** The kept games, for a subcommand that puts none on a board. A session would take up the unfinished one. */
export async function openArchive({ language }: Call): Promise<ArchiveTools & { games: OpenGames }> {
  const { faults } = await loadWording(storageTranslations, language);
  const store = openStore((fault, key) => fault !== 'cannotSave' && warn(faults[fault](key)));
  const archive = new Archive(store);
  const games = new OpenGames(store, archive, newId());
  await takeInVersion1(games, Date.now());
  const background = new Background(localSolver, (command) => command());
  return { ...DEFAULTS, store, archive, games, background, pauseGame: () => () => {} };
}

export function dataFolder(): string {
  return process.env.MINESWEEPER_HOME || envPaths('minesweeper-mvc', { suffix: '' }).data;
}

/** For the subcommands that have no session. */
export function openStore(onFault: CheckedStoreTools['onFault']): CheckedStore {
  return new CheckedStore(new FileStore(dataFolder()), { newId, onFault });
}
