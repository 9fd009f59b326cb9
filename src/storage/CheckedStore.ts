import { MemoryStore, type Store } from './Store.ts';
import { type Format, readVersioned } from './versioned.ts';

export type StorageFault = 'cannotSave' | 'damaged' | 'newer';

export interface CheckedStoreTools {
  newId(): string;
  /** Told of each kind of fault once, with the key at which it first showed. */
  onFault(fault: StorageFault, key: string): void;
}

/** Stands between the game and a store: checks what is read, never rejects, and never destroys what it cannot read. */
export class CheckedStore {
  readonly #store: Store;
  readonly #tools: CheckedStoreTools;
  /** What could not be saved lasts here as long as the program runs, so it can still be seen and exported. */
  readonly #unsaved = new MemoryStore();
  /** Keys that must not be written over. */
  readonly #untouchable = new Set<string>();
  readonly #reported = new Set<StorageFault>();

  constructor(store: Store, tools: CheckedStoreTools) {
    this.#store = store;
    this.#tools = tools;
  }

  async read<Value>(key: string, format: Format<Value>): Promise<Value | undefined> {
    const stored = await this.#store.get(key).catch(() => this.#report('cannotSave', key));
    const text = (await this.#unsaved.get(key)) ?? stored;
    if (text === undefined) return undefined;
    const reading = readVersioned(text, format);
    return 'value' in reading ? reading.value : this.#protect(key, text, reading.fault);
  }

  async readAll<Value>(prefix: string, format: Format<Value>): Promise<Value[]> {
    const stored = (await this.#store.list(prefix).catch(() => this.#report('cannotSave', prefix))) ?? [];
    const values: Value[] = [];
    const unsaved = await this.#unsaved.list(prefix);
    for (const [key, text] of unsaved.length > 0 ? new Map([...stored, ...unsaved]) : stored) {
      const reading = readVersioned(text, format);
      if ('value' in reading) values.push(reading.value);
      else await this.#protect(key, text, reading.fault);
    }
    return values;
  }

  async keys(prefix: string): Promise<string[]> {
    const stored = (await this.#store.keys(prefix).catch(() => this.#report('cannotSave', prefix))) ?? [];
    return [...new Set([...stored, ...(await this.#unsaved.keys(prefix))])];
  }

  async write(key: string, value: { version: number }): Promise<void> {
    const text = JSON.stringify(value);
    if (this.#untouchable.has(key)) return this.#unsaved.set(key, text);
    try {
      await this.#store.set(key, text);
      await this.#unsaved.delete(key);
    } catch {
      await this.#unsaved.set(key, text);
      this.#report('cannotSave', key);
    }
  }

  /** Deletes an entry, but only one that this version can read. */
  async delete<Value>(key: string, format: Format<Value>): Promise<void> {
    if ((await this.read(key, format)) === undefined) return;
    await this.#unsaved.delete(key);
    if (!this.#untouchable.has(key)) await this.#store.delete(key).catch(() => this.#report('cannotSave', key));
  }

  /** Leaves a newer version's entry where it is, and moves a damaged one out of the way. */
  async #protect(key: string, text: string, fault: string): Promise<undefined> {
    this.#untouchable.add(key);
    if (fault === 'newer') return this.#report('newer', key);
    try {
      await this.#store.set(`damaged/${key.replaceAll('/', '-')}-${this.#tools.newId()}`, text);
      await this.#store.delete(key);
      this.#untouchable.delete(key);
    } catch {
      this.#report('cannotSave', key);
    }
    return this.#report('damaged', key);
  }

  #report(fault: StorageFault, key: string): undefined {
    if (!this.#reported.has(fault)) this.#tools.onFault(fault, key);
    this.#reported.add(fault);
    return undefined;
  }
}
