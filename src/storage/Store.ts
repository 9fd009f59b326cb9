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

  // The rest are optional. They keep several windows in step, but no game is lost without them.

  /** Reports each key under a prefix such as `open/` that any window writes or deletes. Returns a function to stop. */
  watch?(prefix: string, listener: (key: string) => void): () => void;
  /** Marks a name as in use, until the returned function is called or the program ends. */
  hold?(name: string): () => void;
  /** The names that any window holds. */
  held?(): Promise<string[]>;
  /** A browser may clear its storage unless it is persistent. `persist` asks the browser to make it so. */
  isPersistent?(): Promise<boolean>;
  persist?(): Promise<unknown>;
}

export class MemoryStore implements Store {
  readonly #entries = new Map<string, string>();
  readonly #watchers = new Set<(key: string) => void>();
  readonly #holds = new Set<{ name: string }>();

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

  hold(name: string): () => void {
    const hold = { name };
    this.#holds.add(hold);
    return () => this.#holds.delete(hold);
  }

  async held(): Promise<string[]> {
    return [...this.#holds].map(({ name }) => name);
  }
}
