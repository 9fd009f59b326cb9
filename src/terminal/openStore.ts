import envPaths from 'env-paths';
import { CheckedStore, type CheckedStoreTools } from '../history/CheckedStore.ts';
import { FileStore } from './FileStore.ts';

export function dataFolder(): string {
  return process.env.MINESWEEPER_HOME || envPaths('minesweeper-mvc', { suffix: '' }).data;
}

/** Ids need only differ, not be secret, and loading `node:crypto` would delay the first move. */
export function newId(): string {
  return [Date.now(), Math.floor(Math.random() * 2 ** 52)].map((part) => part.toString(36)).join('-');
}

export function openStore(onFault: CheckedStoreTools['onFault']): CheckedStore {
  return new CheckedStore(new FileStore(dataFolder()), { newId, onFault });
}
