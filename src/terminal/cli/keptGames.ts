import envPaths from 'env-paths';
import { newId } from '../../session/parts/defaults.ts';
import { KeptGames } from '../../storage/KeptGames.ts';
import { FileStore } from '../platform/FileStore.ts';
import { warn } from '../platform/stdio.ts';
import { type Call, Failure } from './call.ts';

export function dataFolder(): string {
  return process.env.MINESWEEPER_HOME || envPaths('minesweeper-mvc', { suffix: '' }).data;
}

/** The games in the data folder, for a subcommand that puts none on a board. A failure to save is left to the subcommand to report. */
export async function openKeptGames({ locale }: Call): Promise<KeptGames> {
  const kept = new KeptGames(new FileStore(dataFolder()), {
    newId,
    onFault(fault, key) {
      if (fault !== 'cannotSave') warn(locale.saving.faults[fault](key));
    },
  });
  await kept.migrate(Date.now());
  return kept;
}

/** For when a subcommand has failed to read or write the data folder. */
export function folderFailure({ locale }: Call): Failure {
  return new Failure(locale.terminal.saving.cannotUse(dataFolder()));
}
