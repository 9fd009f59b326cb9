/**
 * Text under keys such as `game` or `result/abc`. Each write is whole or not at all, and calls take effect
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
}

export class MemoryStore implements Store {
  readonly #entries = new Map<string, string>();

  async get(key: string): Promise<string | undefined> {
    return this.#entries.get(key);
  }

  async set(key: string, text: string): Promise<void> {
    this.#entries.set(key, text);
  }

  async delete(key: string): Promise<void> {
    this.#entries.delete(key);
  }

  async list(prefix: string): Promise<[string, string][]> {
    return [...this.#entries].filter(([key]) => key.startsWith(prefix));
  }

  async keys(prefix: string): Promise<string[]> {
    return [...this.#entries.keys()].filter((key) => key.startsWith(prefix));
  }
}
