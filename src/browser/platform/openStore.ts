import { newId } from '../../app/defaults.ts';
import { CheckedStore, type CheckedStoreTools } from '../../storage/CheckedStore.ts';
import { IndexedDbStore } from './IndexedDbStore.ts';

/** For the pages that have no session. */
export function openStore(onFault: CheckedStoreTools['onFault']): CheckedStore {
  return new CheckedStore(new IndexedDbStore(), { newId, onFault });
}
