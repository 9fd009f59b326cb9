import type { Store } from './Store.ts';
import { type Format, readVersioned } from './versioned.ts';

/** `outdated`: a newer version has taken the store over. `blocked`: another window keeps it from opening. */
export type StorageFault = 'cannotSave' | 'outdated' | 'blocked' | 'damaged' | 'newer';

/** The names of a store's errors that mean more than that it failed. */
const FAULTS: Partial<Record<string, StorageFault>> = { VersionError: 'outdated', TimeoutError: 'blocked' };

export interface CheckedStoreTools {
  newId(): string;
  /** Told of each damaged key, and of each other kind of fault once, with the key at which it first showed. */
  onFault(fault: StorageFault, key: string): void;
  /** Told when a store that failed has taken all that was waiting. */
  onRecovered?(): void;
}

/** Stands between the game and a store: checks what is read, never rejects, and never destroys what it cannot read. */
export class CheckedStore {
  readonly raw: Store;
  /** Compared before and after some work, it tells whether all that the work read is all that there is. */
  failedReads = 0;
  readonly #tools: CheckedStoreTools;
  /** What could not be saved waits here, where it can still be read and exported, until the store works again. */
  readonly #unsaved = new Map<string, string>();
  /** Keys that must not be written over. */
  readonly #untouchable = new Set<string>();
  readonly #reported = new Set<string>();
  #hasFailed = false;

  constructor(store: Store, tools: CheckedStoreTools) {
    this.raw = store;
    this.#tools = tools;
  }

  async text(key: string): Promise<string | undefined> {
    const stored = await this.raw.get(key).catch((error) => this.#failedToRead(key, error));
    return this.#unsaved.get(key) ?? stored;
  }

  async read<Value>(key: string, format: Format<Value>): Promise<Value | undefined> {
    const text = await this.text(key);
    if (text === undefined) return undefined;
    const reading = readVersioned(text, format);
    return 'value' in reading ? reading.value : this.#protect(key, text, reading.fault);
  }

  async readAll<Value>(prefix: string, format: Format<Value>): Promise<Map<string, Value>> {
    const stored = await this.raw.list(prefix).catch((error) => this.#failedToRead(prefix, error));
    const values = new Map<string, Value>();
    for (const [key, text] of [...(stored ?? []), ...this.#unsavedUnder(prefix)]) {
      const reading = readVersioned(text, format);
      if ('value' in reading) values.set(key, reading.value);
      else await this.#protect(key, text, reading.fault);
    }
    return values;
  }

  async keys(prefix: string): Promise<string[]> {
    const stored = await this.raw.keys(prefix).catch((error) => this.#failedToRead(prefix, error));
    return [...new Set([...(stored ?? []), ...this.#unsavedUnder(prefix).map(([key]) => key)])];
  }

  /** Whether the entry is in the store itself, and not just waiting for it. */
  async isStored(key: string): Promise<boolean> {
    return (await this.raw.get(key).catch((error) => this.#failedToRead(key, error))) !== undefined;
  }

  /** Resolves to whether the value was stored. If it was not, it waits. */
  async write(key: string, value: { version: number }): Promise<boolean> {
    const text = JSON.stringify(value);
    // Dropped first, so that a retry cannot put the older text over this one.
    if (!this.#untouchable.has(key)) this.#unsaved.delete(key);
    if (!(await this.#set(key, text))) {
      this.#unsaved.set(key, text);
      return false;
    }
    this.#unsaved.delete(key);
    await this.retry();
    return true;
  }

  /** As `write`, but a value that is not stored is forgotten. */
  writeOrDrop(key: string, value: { version: number }): Promise<boolean> {
    return this.#set(key, JSON.stringify(value));
  }

  /** Writes an entry that holds all that the old ones do. They go only once it is stored. */
  async replace(oldKeys: readonly string[], key: string, value: { version: number }): Promise<boolean> {
    const isStored = await this.write(key, value);
    await Promise.all(oldKeys.map((old) => (isStored ? this.delete(old) : this.#unsaved.delete(old))));
    return isStored;
  }

  async delete(key: string): Promise<void> {
    this.#unsaved.delete(key);
    if (!this.#untouchable.has(key)) await this.raw.delete(key).catch((error) => this.#failed(key, error));
  }

  /** Saves what waits. */
  async retry(): Promise<void> {
    if (!this.#hasFailed) return;
    this.#hasFailed = false;
    for (const [key, text] of this.#unsaved) {
      if (this.#untouchable.has(key)) continue;
      if (!(await this.#set(key, text))) return;
      if (this.#unsaved.get(key) === text) this.#unsaved.delete(key);
    }
    if (this.#hasFailed) return;
    for (const fault of ['cannotSave', 'blocked']) this.#reported.delete(fault);
    this.#tools.onRecovered?.();
  }

  async #set(key: string, text: string): Promise<boolean> {
    if (this.#untouchable.has(key)) return false;
    try {
      await this.raw.set(key, text);
      return true;
    } catch (error) {
      this.#failed(key, error);
      return false;
    }
  }

  #unsavedUnder(prefix: string): [string, string][] {
    return [...this.#unsaved].filter(([key]) => key.startsWith(prefix));
  }

  /** Leaves a newer version's entry where it is, and moves a damaged one out of the way. */
  async #protect(key: string, text: string, fault: string): Promise<undefined> {
    this.#untouchable.add(key);
    if (fault === 'newer') return this.#report('newer', key);
    if (await this.#set(`damaged/${key.replaceAll('/', '-')}-${this.#tools.newId()}`, text)) {
      this.#untouchable.delete(key);
      await this.delete(key);
    }
    return this.#report('damaged', key, key);
  }

  #failedToRead(key: string, error: unknown): undefined {
    this.failedReads++;
    return this.#failed(key, error);
  }

  #failed(key: string, error: unknown): undefined {
    this.#hasFailed = true;
    return this.#report(FAULTS[(error as Error | undefined)?.name ?? ''] ?? 'cannotSave', key);
  }

  #report(fault: StorageFault, key: string, topic: string = fault): undefined {
    if (!this.#reported.has(topic)) this.#tools.onFault(fault, key);
    this.#reported.add(topic);
    return undefined;
  }
}
