import { type IDBPDatabase, openDB } from 'idb';
import type { Store } from '../history/Store.ts';

const ENTRIES = 'entries';

const beginningWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export class IndexedDbStore implements Store {
  readonly #database: Promise<IDBPDatabase>;

  constructor(name = 'minesweeper-mvc') {
    // Where storage is blocked, even naming `indexedDB` throws. In a promise, that becomes each call's rejection.
    this.#database = Promise.resolve().then(() =>
      openDB(name, 1, { upgrade: (database) => database.createObjectStore(ENTRIES) }),
    );
  }

  async get(key: string): Promise<string | undefined> {
    return (await this.#database).get(ENTRIES, key);
  }

  async set(key: string, text: string): Promise<void> {
    const transaction = (await this.#database).transaction(ENTRIES, 'readwrite');
    const written = transaction.store.put(text, key);
    // Left to commit by itself, a write that was made as the page closes would be lost.
    transaction.commit();
    await Promise.all([written, transaction.done]);
  }

  async delete(key: string): Promise<void> {
    await (await this.#database).delete(ENTRIES, key);
  }

  async list(prefix: string): Promise<[string, string][]> {
    const { store, done } = (await this.#database).transaction(ENTRIES);
    const range = beginningWith(prefix);
    const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
    return keys.map((key, index) => [String(key), texts[index]]);
  }

  async keys(prefix: string): Promise<string[]> {
    return (await (await this.#database).getAllKeys(ENTRIES, beginningWith(prefix))).map(String);
  }
}
