import type { Store } from '../../storage/Store.ts';

const ENTRIES = 'entries';
/** An opening that takes longer is queued behind an upgrade that another tab is holding up. */
const PATIENCE_MS = 3000;

const beginningWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

interface Call {
  /** The key that it changes, if it is no read. */
  readonly changes?: string;
  request(entries: IDBObjectStore): IDBRequest[];
  resolve(results: unknown[]): void;
  reject(error: unknown): void;
}

export class IndexedDbStore implements Store {
  readonly #name: string;
  readonly #waiting: Call[] = [];
  #database: Promise<IDBDatabase> | undefined;
  #tasks: MessageChannel | undefined;
  #news: BroadcastChannel | undefined;
  #isLeaving = false;

  constructor(name = 'minesweeper-mvc') {
    this.#name = name;
    for (const type of ['pagehide', 'pageshow']) {
      window.addEventListener(type, () => {
        this.#isLeaving = type === 'pagehide';
        this.#flush();
      });
    }
  }

  async get(key: string): Promise<string | undefined> {
    return (await this.#call((entries) => [entries.get(key)]))[0] as string | undefined;
  }

  async set(key: string, text: string): Promise<void> {
    await this.#call((entries) => [entries.put(text, key)], key);
  }

  async delete(key: string): Promise<void> {
    await this.#call((entries) => [entries.delete(key)], key);
  }

  async list(prefix: string): Promise<[string, string][]> {
    // The texts first, so that the browser finds the keys while the page is unpacking them.
    const both = (entries: IDBObjectStore) => [
      entries.getAll(beginningWith(prefix)),
      entries.getAllKeys(beginningWith(prefix)),
    ];
    const [texts, keys] = (await this.#call(both)) as string[][];
    return keys.map((key, index) => [key, texts[index]]);
  }

  async keys(prefix: string): Promise<string[]> {
    return (await this.#call((entries) => [entries.getAllKeys(beginningWith(prefix))]))[0] as string[];
  }

  watch(prefix: string, listener: (key: string) => void): () => void {
    const channel = new BroadcastChannel(this.#name);
    channel.onmessage = ({ data }: MessageEvent<string[]>) => {
      for (const key of data) if (key.startsWith(prefix)) listener(key);
    };
    return () => channel.close();
  }

  /** Plain http has no locks. There a game that is dropped while it is open is saved again by its window. */
  hold(name: string): () => void {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    navigator.locks?.request(`${this.#name} ${name}`, { mode: 'shared' }, () => released).catch(() => {});
    return release;
  }

  async held(): Promise<string[]> {
    const { held = [] } = (await navigator.locks?.query()) ?? {};
    return held.map(({ name = '' }) => name.replace(`${this.#name} `, ''));
  }

  async isPersistent(): Promise<boolean> {
    return (await navigator.storage?.persisted?.()) ?? false;
  }

  async persist(): Promise<unknown> {
    return navigator.storage?.persist?.();
  }

  /** Starting a transaction costs more than a move does, so calls wait, in their order, for a task of their own. */
  #call(request: Call['request'], changes?: string): Promise<unknown[]> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ request, changes, resolve, reject }) > 1) return;
      // A page that is going away may never have another task.
      if (document.hidden || this.#isLeaving) return queueMicrotask(() => this.#flush());
      this.#tasks ??= new MessageChannel();
      this.#tasks.port1.onmessage = () => this.#flush();
      this.#tasks.port2.postMessage(null);
    });
  }

  /** Writes that follow one another share a transaction, and so do reads. */
  #flush(): void {
    const waiting = this.#waiting;
    while (waiting.length > 0) {
      const end = waiting.findIndex(({ changes }) => !changes !== !waiting[0].changes);
      const calls = waiting.splice(0, end < 0 ? waiting.length : end);
      this.#transact(calls).catch((error) => {
        for (const { reject } of calls) reject(error);
      });
    }
  }

  async #transact(calls: Call[], mayReopen = true): Promise<void> {
    const changed = calls.flatMap(({ changes }) => changes ?? []);
    this.#database ??= this.#open();
    const opening = this.#database;
    const database = await opening;
    let transaction: IDBTransaction;
    try {
      transaction = database.transaction(ENTRIES, changed.length > 0 ? 'readwrite' : 'readonly');
    } catch (error) {
      // The connection has been closed: by an upgrade, or by WebKit, which does so to tabs in the background.
      if (this.#database === opening) this.#database = undefined;
      if (mayReopen) return this.#transact(calls, false);
      throw error;
    }
    for (const { request, changes, resolve } of calls) {
      const made = request(transaction.objectStore(ENTRIES));
      // A write counts once it is committed. A read need not wait for those behind it.
      const [source, type] = changes ? [transaction, 'complete'] : [made[made.length - 1], 'success'];
      source.addEventListener(type, () => resolve(made.map(({ result }) => result)));
    }
    // Left to commit by itself, a write that was made as the page closes would be lost.
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    }).catch((error) => {
      // WebKit can also lose its database without closing the connection.
      if (error?.name === 'UnknownError') database.close();
      throw error;
    });
    this.#news ??= new BroadcastChannel(this.#name);
    if (changed.length > 0) this.#news.postMessage(changed);
  }

  #open(): Promise<IDBDatabase> {
    // Where storage is blocked, even naming `indexedDB` throws. In a promise, that becomes each call's rejection.
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      const timer = setTimeout(
        () => reject(new DOMException('The database does not open.', 'TimeoutError')),
        PATIENCE_MS,
      );
      request.onupgradeneeded = () => request.result.createObjectStore(ENTRIES);
      request.onerror = () => {
        this.#database = undefined;
        reject(request.error);
      };
      request.onsuccess = () => {
        const database = request.result;
        clearTimeout(timer);
        // An open connection would hold up a newer version's upgrade.
        database.onversionchange = () => database.close();
        // If this comes late, the calls until now have failed, and the next ones will work.
        this.#database = Promise.resolve(database);
        resolve(database);
      };
    });
  }
}
