import type { Store } from './Store.ts';
import { type Format, readVersioned } from './versioned.ts';

/** `outdated`: a newer version has upgraded the store. `blocked`: another window keeps it from opening. */
export type StorageFault = 'cannotSave' | 'outdated' | 'blocked' | 'damaged' | 'newer';

/** By the name of the store's error. Any other error is `cannotSave`. */
const FAULT_OF_ERROR: Partial<Record<string, StorageFault>> = { VersionError: 'outdated', TimeoutError: 'blocked' };

export interface CheckedStoreTools {
  newId(): string;
  /** Called once for each damaged key, and once for each other kind of fault, with the first key that had it. */
  onFault(fault: StorageFault, key: string): void;
  /** Called when a store that failed works again, and everything unsaved has been written. */
  onRecovered?(): void;
}

/** Wraps a store. It validates what is read, never rejects, and never overwrites an entry that it cannot understand. */
export class CheckedStore {
  readonly raw: Store;
  /** Compare it before and after a series of reads to find out whether any of them failed. */
  failedReads = 0;
  /** How many entries have been found damaged. */
  damagedCount = 0;
  readonly #tools: CheckedStoreTools;
  /** What could not be saved waits here, where it can still be read and exported, until the store works again. */
  readonly #unsaved = new Map<string, string>();
  /** The keys of entries that are damaged, or from a newer version. */
  readonly #readOnlyKeys = new Set<string>();
  readonly #reported = new Set<string>();
  #hasFailed = false;

  constructor(store: Store, tools: CheckedStoreTools) {
    this.raw = store;
    this.#tools = tools;
  }

  async text(key: string): Promise<string | undefined> {
    const stored = await this.raw.get(key).catch((error) => this.#onReadError(key, error));
    return this.#unsaved.get(key) ?? stored;
  }

  async read<Value>(key: string, format: Format<Value>): Promise<Value | undefined> {
    const text = await this.text(key);
    if (text === undefined) return undefined;
    const reading = readVersioned(text, format);
    return 'value' in reading ? reading.value : this.#preserveUnreadable(key, text, reading.fault);
  }

  async readAll<Value>(prefix: string, format: Format<Value>): Promise<Map<string, Value>> {
    const stored = await this.raw.list(prefix).catch((error) => this.#onReadError(prefix, error));
    const values = new Map<string, Value>();
    for (const [key, text] of [...(stored ?? []), ...this.#unsavedUnder(prefix)]) {
      const reading = readVersioned(text, format);
      if ('value' in reading) values.set(key, reading.value);
      else await this.#preserveUnreadable(key, text, reading.fault);
    }
    return values;
  }

  async keys(prefix: string): Promise<string[]> {
    const stored = await this.raw.keys(prefix).catch((error) => this.#onReadError(prefix, error));
    return [...new Set([...(stored ?? []), ...this.#unsavedUnder(prefix).map(([key]) => key)])];
  }

  /** Whether the entry is in the store itself, and not only among the unsaved ones. */
  async isStored(key: string): Promise<boolean> {
    return (await this.raw.get(key).catch((error) => this.#onReadError(key, error))) !== undefined;
  }

  /** Resolves to whether the value was stored. If it was not, it is kept for `retry`. */
  async write(key: string, value: { version: number }): Promise<boolean> {
    const text = JSON.stringify(value);
    // Dropped first, so that a retry cannot put the older text over this one.
    if (!this.#readOnlyKeys.has(key)) this.#unsaved.delete(key);
    const isStored = await this.#set(key, text);
    if (!isStored) {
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

  /** Writes an entry that makes the old ones redundant. They are deleted only once it is stored. */
  async replace(oldKeys: readonly string[], key: string, value: { version: number }): Promise<boolean> {
    const isStored = await this.write(key, value);
    if (isStored) await this.deleteSuperseded(oldKeys, [key]);
    else for (const old of oldKeys) this.#unsaved.delete(old);
    return isStored;
  }

  /** Deletes old entries, once the stored ones that make them redundant would outlast a power cut. */
  async deleteSuperseded(oldKeys: readonly string[], newKeys: readonly string[]): Promise<void> {
    if (oldKeys.length > 0 && (await this.flush(newKeys))) await Promise.all(oldKeys.map((key) => this.delete(key)));
  }

  /** Resolves to whether it worked. */
  async flush(keys: readonly string[]): Promise<boolean> {
    try {
      await this.raw.flush?.(keys);
      return true;
    } catch (error) {
      this.#onError(keys[0], error);
      return false;
    }
  }

  async delete(key: string): Promise<void> {
    this.#unsaved.delete(key);
    if (!this.#readOnlyKeys.has(key)) await this.raw.delete(key).catch((error) => this.#onError(key, error));
  }

  /** After a failure, tries again to write the unsaved entries. */
  async retry(): Promise<void> {
    if (!this.#hasFailed) return;
    this.#hasFailed = false;
    for (const [key, text] of this.#unsaved) {
      if (this.#readOnlyKeys.has(key)) continue;
      const isStored = await this.#set(key, text);
      if (!isStored) return;
      if (this.#unsaved.get(key) === text) this.#unsaved.delete(key);
    }
    if (this.#hasFailed) return;
    for (const fault of ['cannotSave', 'blocked']) this.#reported.delete(fault);
    this.#tools.onRecovered?.();
  }

  async #set(key: string, text: string): Promise<boolean> {
    if (this.#readOnlyKeys.has(key)) return false;
    try {
      await this.raw.set(key, text);
      return true;
    } catch (error) {
      this.#onError(key, error);
      return false;
    }
  }

  #unsavedUnder(prefix: string): [string, string][] {
    return [...this.#unsaved].filter(([key]) => key.startsWith(prefix));
  }

  /** Leaves a newer version's entry where it is, and moves a damaged one to `damaged/`. */
  async #preserveUnreadable(key: string, text: string, fault: string): Promise<undefined> {
    this.#readOnlyKeys.add(key);
    if (fault === 'newer') return this.#report('newer', key);
    this.damagedCount++;
    const newKey = `damaged/${key.replaceAll('/', '-')}-${this.#tools.newId()}`;
    const isCopied = await this.#set(newKey, text);
    if (isCopied) {
      this.#readOnlyKeys.delete(key);
      await this.deleteSuperseded([key], [newKey]);
    }
    return this.#report('damaged', key, key);
  }

  #onReadError(key: string, error: unknown): undefined {
    this.failedReads++;
    return this.#onError(key, error);
  }

  #onError(key: string, error: unknown): undefined {
    this.#hasFailed = true;
    return this.#report(FAULT_OF_ERROR[(error as Error | undefined)?.name ?? ''] ?? 'cannotSave', key);
  }

  /** Reports each `topic` once. */
  #report(fault: StorageFault, key: string, topic: string = fault): undefined {
    if (!this.#reported.has(topic)) this.#tools.onFault(fault, key);
    this.#reported.add(topic);
    return undefined;
  }
}
