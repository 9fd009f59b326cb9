import type { Store } from '../../storage/Store.ts';

const ENTRIES = 'entries';
/** If opening takes longer, it is waiting for an upgrade that another tab is blocking. */
const OPEN_TIMEOUT_MS = 3000;

const prefixRange = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

interface Call {
  /** Absent for a read. */
  readonly changedKey?: string;
  request(entries: IDBObjectStore): IDBRequest[];
  resolve(results: unknown[]): void;
  reject(error: unknown): void;
}

const isWrite = (call: Call): boolean => Boolean(call.changedKey);

export class IndexedDbStore implements Store {
  readonly #name: string;
  readonly #queue: Call[] = [];
  #database: Promise<IDBDatabase> | undefined;
  #flushChannel: MessageChannel | undefined;
  #changesChannel: BroadcastChannel | undefined;
  #isPageClosing = false;

  constructor(name = 'minesweeper-mvc') {
    this.#name = name;
    for (const type of ['pagehide', 'pageshow']) {
      window.addEventListener(type, () => {
        this.#isPageClosing = type === 'pagehide';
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
    const textsAndKeys = (entries: IDBObjectStore) => [
      entries.getAll(prefixRange(prefix)),
      entries.getAllKeys(prefixRange(prefix)),
    ];
    const [texts, keys] = (await this.#call(textsAndKeys)) as string[][];
    return keys.map((key, index) => [key, texts[index]]);
  }

  async keys(prefix: string): Promise<string[]> {
    return (await this.#call((entries) => [entries.getAllKeys(prefixRange(prefix))]))[0] as string[];
  }

  watch(prefix: string, listener: (key: string) => void): () => void {
    const channel = new BroadcastChannel(this.#name);
    channel.onmessage = ({ data }: MessageEvent<string[]>) => {
      for (const key of data) if (key.startsWith(prefix)) listener(key);
    };
    return () => channel.close();
  }

  async isPersistent(): Promise<boolean> {
    return (await navigator.storage?.persisted?.()) ?? false;
  }

  async persist(): Promise<unknown> {
    return navigator.storage?.persist?.();
  }

  /** Starting a transaction costs more than a move does, so calls are queued and run together in a later task. */
  #call(request: Call['request'], changedKey?: string): Promise<unknown[]> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ request, changedKey, resolve, reject });
      if (this.#queue.length === 1) this.#scheduleFlush();
    });
  }

  #scheduleFlush(): void {
    // A page that is closing may never run another task.
    if (document.hidden || this.#isPageClosing) {
      queueMicrotask(() => this.#flush());
      return;
    }
    // A message starts a task sooner than a timer does.
    this.#flushChannel ??= new MessageChannel();
    this.#flushChannel.port1.onmessage = () => this.#flush();
    this.#flushChannel.port2.postMessage(null);
  }

  /** Writes that follow one another share a transaction, and so do reads. */
  #flush(): void {
    const queue = this.#queue;
    while (queue.length > 0) {
      const end = queue.findIndex((call) => isWrite(call) !== isWrite(queue[0]));
      const calls = queue.splice(0, end < 0 ? queue.length : end);
      this.#transact(calls).catch((error) => {
        for (const { reject } of calls) reject(error);
      });
    }
  }

  async #transact(calls: Call[], mayReopen = true): Promise<void> {
    const changedKeys = calls.flatMap(({ changedKey }) => changedKey ?? []);
    this.#database ??= this.#open();
    const opening = this.#database;
    const database = await opening;
    let transaction: IDBTransaction;
    try {
      transaction = database.transaction(ENTRIES, changedKeys.length > 0 ? 'readwrite' : 'readonly');
    } catch (error) {
      // The connection has been closed: by an upgrade, or by WebKit, which does so to tabs in the background.
      if (this.#database === opening) this.#database = undefined;
      if (mayReopen) return this.#transact(calls, false);
      throw error;
    }
    for (const { request, changedKey, resolve } of calls) {
      const requests = request(transaction.objectStore(ENTRIES));
      const onDone = (): void => resolve(requests.map(({ result }) => result));
      // A write is done once it is committed. A read need not wait for the reads behind it.
      if (changedKey) transaction.addEventListener('complete', onDone);
      else requests[requests.length - 1].addEventListener('success', onDone);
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
    this.#changesChannel ??= new BroadcastChannel(this.#name);
    if (changedKeys.length > 0) this.#changesChannel.postMessage(changedKeys);
  }

  #open(): Promise<IDBDatabase> {
    // Where storage is blocked, even reading `indexedDB` throws. In a promise, that becomes each call's rejection.
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name, 1);
      const timer = setTimeout(
        () => reject(new DOMException('The database does not open.', 'TimeoutError')),
        OPEN_TIMEOUT_MS,
      );
      request.onupgradeneeded = () => request.result.createObjectStore(ENTRIES);
      request.onerror = () => {
        this.#database = undefined;
        reject(request.error);
      };
      request.onsuccess = () => {
        const database = request.result;
        clearTimeout(timer);
        // An open connection would block a newer version's upgrade.
        database.onversionchange = () => database.close();
        // After a timeout the promise is already rejected, so it is replaced for the calls to come.
        this.#database = Promise.resolve(database);
        resolve(database);
      };
    });
  }
}
