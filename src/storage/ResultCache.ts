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
  #stamp: string | undefined;
  #missingFromDigest = 0;

  /** `upgrade` is given each imported result of an earlier release, and the digest keeps its answer. */
  constructor(store: CheckedStore, upgrade: (result: Result) => Promise<Result>) {
    this.#store = store;
    this.#upgrade = upgrade;
  }

  async read(): Promise<Result[]> {
    const store = this.#store;
    const results = this.#results;
    const [stamped, digest, keys] = await Promise.all([
      store.read('imports', stampFormat),
      results.size > 0 ? undefined : store.read('digest', digestFormat),
      store.keys('result/'),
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
    if (this.#missingFromDigest > MAX_MISSING_FROM_DIGEST) await this.writeDigest();
    return [...results.values()];
  }

  /** Adds to a result that has been read. Only the digest keeps the addition, so the result's own entry is never at risk. */
  addTo(id: string, added: Partial<Result>): void {
    const result = this.#results.get(`result/${id}`);
    if (result) this.#results.set(`result/${id}`, { ...result, ...added });
  }

  async writeDigest(): Promise<void> {
    this.#missingFromDigest = 0;
    const digest = { version: 1, stamp: this.#stamp, results: [...this.#results.values()] };
    await this.#store.writeOrDrop('digest', digest);
  }

  async noteChangedImports(stamp: string): Promise<void> {
    const stamped = { version: 1, stamp };
    await this.#store.write('imports', stamped);
  }
}
