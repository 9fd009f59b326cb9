import { type IDBPDatabase, openDB } from 'idb';
import type { Store } from '../../storage/Store.ts';

const ENTRIES = 'entries';

const beginningWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export class IndexedDbStore implements Store {
  readonly #database: Promise<IDBPDatabase>;
  readonly #channel = new MessageChannel();
  readonly #waiting: (() => void)[] = [];
  #isLeaving = false;

  constructor(name = 'minesweeper-mvc') {
    // Where storage is blocked, even naming `indexedDB` throws. In a promise, that becomes each call's rejection.
    this.#database = Promise.resolve().then(() =>
      openDB(name, 1, { upgrade: (database) => database.createObjectStore(ENTRIES) }),
    );
    this.#database.catch(() => {});
    this.#channel.port1.onmessage = () => this.#letGo();
    for (const type of ['pagehide', 'pageshow']) {
      window.addEventListener(type, () => {
        this.#isLeaving = type === 'pagehide';
        this.#letGo();
      });
    }
  }

  async get(key: string): Promise<string | undefined> {
    return (await this.#takeTurn()).get(ENTRIES, key);
  }

  async set(key: string, text: string): Promise<void> {
    const transaction = (await this.#takeTurn()).transaction(ENTRIES, 'readwrite');
    const written = transaction.store.put(text, key);
    // Left to commit by itself, a write that was made as the page closes would be lost.
    transaction.commit();
    await Promise.all([written, transaction.done]);
  }

  async delete(key: string): Promise<void> {
    await (await this.#takeTurn()).delete(ENTRIES, key);
  }

  async list(prefix: string): Promise<[string, string][]> {
    const { store, done } = (await this.#takeTurn()).transaction(ENTRIES);
    const range = beginningWith(prefix);
    // The texts first, so that the browser finds the keys while the page is unpacking them.
    const [texts, keys] = await Promise.all([store.getAll(range), store.getAllKeys(range), done]);
    return keys.map((key, index) => [String(key), texts[index]]);
  }

  async keys(prefix: string): Promise<string[]> {
    return (await (await this.#takeTurn()).getAllKeys(ENTRIES, beginningWith(prefix))).map(String);
  }

  /** Starting a transaction costs more than a move does, so calls wait, in their order, for a task of their own. */
  #takeTurn(): Promise<IDBPDatabase> {
    return new Promise<void>((go) => {
      this.#waiting.push(go);
      // A page that is going away may never have another task.
      if (document.hidden || this.#isLeaving) this.#letGo();
      else this.#channel.port2.postMessage(null);
    }).then(() => this.#database);
  }

  #letGo(): void {
    for (const go of this.#waiting.splice(0)) go();
  }
}
