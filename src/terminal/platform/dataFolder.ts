import envPaths from 'env-paths';
import { newId } from '../../app/defaults.ts';
import { CheckedStore, type CheckedStoreTools } from '../../storage/CheckedStore.ts';
import { FileStore } from './FileStore.ts';

export function dataFolder(): string {
  return process.env.MINESWEEPER_HOME || envPaths('minesweeper-mvc', { suffix: '' }).data;
}

/** For the subcommands that have no session. */
export function openStore(onFault: CheckedStoreTools['onFault']): CheckedStore {
  return new CheckedStore(new FileStore(dataFolder()), { newId, onFault });
}
