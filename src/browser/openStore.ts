import { CheckedStore, type CheckedStoreTools } from '../history/CheckedStore.ts';
import { IndexedDbStore } from './IndexedDbStore.ts';

/** `crypto.randomUUID` is missing on plain http, which a classroom's server may well be. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');
}

export function openStore(onFault: CheckedStoreTools['onFault']): CheckedStore {
  return new CheckedStore(new IndexedDbStore(), { newId, onFault });
}
