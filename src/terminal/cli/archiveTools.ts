import { Background } from '../../app/Background.ts';
import { DEFAULTS, newId } from '../../app/defaults.ts';
import { localSolver } from '../../app/solver/localSolver.ts';
import type { ArchiveTools } from '../../app/viewers/ViewerTools.ts';
import { loadWording } from '../../i18n/language.ts';
import { storageTranslations } from '../../i18n/storage/index.ts';
import { Archive } from '../../storage/Archive.ts';
import { OpenGames } from '../../storage/OpenGames.ts';
import { takeInVersion1 } from '../../storage/version1.ts';
import { openStore } from '../platform/dataFolder.ts';
import { warn } from '../platform/output.ts';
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
