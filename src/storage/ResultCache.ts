/** Reads the stored results, each only once. The `digest` entry holds many of them, which is much quicker to read. */
import * as v from 'valibot';
import type { Result } from '../history/results.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { resultFormat } from './schemas.ts';

/** The digest is rewritten when it lacks more results than this. */
const MAX_MISSING_FROM_DIGEST = 200;

const digestFormat = {
  version: 1,
  schema: v.object({ version: v.literal(1), stamp: v.optional(v.string()), results: v.array(resultFormat.schema) }),
};
/** Only an imported game's result can change or go. A new stamp then tells every window to read those again. */
const stampFormat = { version: 1, schema: v.object({ version: v.literal(1), stamp: v.string() }) };

export class ResultCache {
  readonly #store: CheckedStore;
  readonly #upgrade: (result: Result) => Promise<Result>;
  /** By key. */
  readonly #results = new Map<string, Result>();
  /** The same as an array, which stays the same object until they change. */
  #list: readonly Result[] = [];
  /** The keys that have been written since the last reading. */
  readonly #writtenKeys = new Set<string>();
  #isWatching = false;
  /** Whether every key is known without a listing, which is slow when there are tens of thousands. */
  #knowsKeys = false;
  #stamp: string | undefined;
  #missingFromDigest = 0;
  #lastReading: Promise<unknown> = Promise.resolve();

  /** `upgrade` is given each imported result of an earlier release, and the digest keeps its answer. */
  constructor(store: CheckedStore, upgrade: (result: Result) => Promise<Result>) {
    this.#store = store;
    this.#upgrade = upgrade;
  }

  /** Follows the writes of other windows, if the store reports them. Returns the function that stops it. */
  watch(): () => void {
    const stop = this.#store.raw.watch?.('result/', (key) => this.noteWritten(key));
    this.#isWatching = stop !== undefined;
    return () => {
      this.#isWatching = false;
      stop?.();
    };
  }

  noteWritten(key: string): void {
    if (this.#isWatching && !this.#results.has(key)) this.#writtenKeys.add(key);
  }

  /** One at a time, since a reading leaves the results incomplete while it waits for the store. */
  read(): Promise<readonly Result[]> {
    const reading = this.#lastReading.then(() => this.#read());
    this.#lastReading = reading.catch(() => {});
    return reading;
  }

  async #read(): Promise<readonly Result[]> {
    const { failedReads } = this.#store;
    const stamped = this.#store.read('imports', stampFormat);
    const isCurrent = this.#isWatching && this.#knowsKeys && (await stamped)?.stamp === this.#stamp;
    const newKeys = [...this.#writtenKeys].filter((key) => !this.#results.has(key));
    if (isCurrent && newKeys.length === 0) return this.#list;
    const wasWatching = this.#isWatching;
    await this.#update(stamped, isCurrent ? [...this.#results.keys(), ...newKeys] : this.#store.keys('result/'));
    for (const key of newKeys) this.#writtenKeys.delete(key);
    this.#knowsKeys = wasWatching && this.#store.failedReads === failedReads;
    return this.#list;
  }

  async #update(
    stamping: Promise<{ stamp: string } | undefined>,
    listing: string[] | Promise<string[]>,
  ): Promise<void> {
    const store = this.#store;
    const results = this.#results;
    const [stamped, digest, keys] = await Promise.all([
      stamping,
      results.size > 0 ? undefined : store.read('digest', digestFormat),
      listing,
    ]);
    for (const result of digest?.results ?? []) results.set(`result/${result.id}`, result);
    const haveImportsChanged = stamped?.stamp !== (digest ? digest.stamp : this.#stamp);
    this.#stamp = stamped?.stamp;
    const listed = new Set(keys);
    for (const [key, { imported }] of results)
      if (imported && (haveImportsChanged || !listed.has(key))) results.delete(key);

    const missing = keys.filter((key) => !results.has(key));
    // One listing is quicker than reading a large share one by one.
    const read =
      missing.length > Math.max(MAX_MISSING_FROM_DIGEST, keys.length / 10)
        ? await store.readAll('result/', resultFormat)
        : await Promise.all(missing.map(async (key) => [key, await store.read(key, resultFormat)] as const));
    for (const [key, result] of read) if (result) results.set(key, result);
    const outdated = [...results].filter(([, { imported }]) => imported && imported.theirs === undefined);
    await Promise.all(outdated.map(async ([key, result]) => results.set(key, await this.#upgrade(result))));

    this.#missingFromDigest += missing.length + outdated.length;
    this.#list = [...results.values()];
    if (this.#missingFromDigest > MAX_MISSING_FROM_DIGEST) await this.#writeDigest();
  }

  /** Adds to results that have been read, by id. Only the digest keeps that, so a result's own entry is never at risk. */
  async addTo(additions: ReadonlyMap<string, Partial<Result>>): Promise<void> {
    for (const [key, result] of this.#results) this.#results.set(key, { ...result, ...additions.get(result.id) });
    this.#list = [...this.#results.values()];
    await this.#writeDigest();
  }

  async #writeDigest(): Promise<void> {
    this.#missingFromDigest = 0;
    const digest = { version: 1, stamp: this.#stamp, results: this.#list };
    await this.#store.writeOrDrop('digest', digest);
  }

  async noteChangedImports(stamp: string): Promise<void> {
    const stamped = { version: 1, stamp };
    await this.#store.write('imports', stamped);
  }
}
