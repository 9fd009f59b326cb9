/**
 * Text under keys such as `board` or `result/abc`. Each write is atomic, and calls take effect
 * in the order they are made, awaited or not. A store that cannot do as asked rejects.
 */
export interface Store {
  get(key: string): Promise<string | undefined>;
  set(key: string, text: string): Promise<void>;
  delete(key: string): Promise<void>;
  /** Every entry whose key begins with the prefix, in any order. */
  list(prefix: string): Promise<[key: string, text: string][]>;
  /** Their keys alone. */
  keys(prefix: string): Promise<string[]>;

  // The rest are optional.

  /**
   * Reports each key under a prefix such as `open/` that any window writes or deletes. Returns a function to stop, or
   * nothing if it cannot watch.
   */
  watch?(prefix: string, listener: (key: string) => void): (() => void) | undefined;
  /** Resolves once these entries would outlast a power cut. A store that keeps its writes in order has no need of it. */
  flush?(keys: readonly string[]): Promise<void>;
  /** A browser may clear its storage unless it is persistent. `persist` asks the browser to make it so. */
  isPersistent?(): Promise<boolean>;
  persist?(): Promise<unknown>;
}

export class MemoryStore implements Store {
  readonly #entries = new Map<string, string>();
  readonly #watchers = new Set<(key: string) => void>();

  async get(key: string): Promise<string | undefined> {
    return this.#entries.get(key);
  }

  async set(key: string, text: string): Promise<void> {
    this.#entries.set(key, text);
    for (const watcher of this.#watchers) watcher(key);
  }

  async delete(key: string): Promise<void> {
    if (!this.#entries.has(key)) return;
    this.#entries.delete(key);
    for (const watcher of this.#watchers) watcher(key);
  }

  async list(prefix: string): Promise<[string, string][]> {
    return [...this.#entries].filter(([key]) => key.startsWith(prefix));
  }

  async keys(prefix: string): Promise<string[]> {
    return [...this.#entries.keys()].filter((key) => key.startsWith(prefix));
  }

  watch(prefix: string, listener: (key: string) => void): () => void {
    const watcher = (key: string): void => {
      if (key.startsWith(prefix)) listener(key);
    };
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }
}
