import * as v from 'valibot';
import { type Copy, continues } from '../history/copies.ts';
import { zoneAt } from '../history/days.ts';
import { measureGame } from '../history/figures.ts';
import { contestOf } from '../history/origin.ts';
import type { Result } from '../history/results.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { hashOfMoves, pack, packedGameFormat } from './packedGame.ts';
import { resultFormat, savedGameFormat } from './schemas.ts';

/** Past this many results that the digest lacks, it is written anew. */
const UNDIGESTED = 200;
/** A copy of many results in one entry, which is much quicker to read. A result never changes, so it cannot go stale. */
const digestFormat = { version: 1, schema: v.object({ version: v.literal(1), results: v.array(resultFormat.schema) }) };

/** How a game ended. Its moves are absent only where release 1.0 let them go. */
export interface KeptEnding {
  readonly result: Result;
  readonly game: SavedGame | undefined;
}

/** The finished games. Each has keys of its own, so two programs that finish at once cannot overwrite each other. */
export class Archive {
  readonly #store: CheckedStore;
  /** By key. Once read, a result need never be read again. */
  readonly #results = new Map<string, Result>();
  /**
   * Endings that the store refused. They are not written blindly when it works again, since another window may have
   * used their keys by then: each is offered anew from its open copy.
   */
  readonly #refused = new Map<string, KeptEnding>();
  #undigested = 0;

  constructor(store: CheckedStore) {
    this.#store = store;
  }

  /** Oldest first. Of one game's endings only the first can be ranked, since after it the mines have been on show. */
  async results(): Promise<Result[]> {
    await this.#readResults();
    const all = [...Array.from(this.#refused.values(), ({ result }) => result), ...this.#results.values()];
    // By id, since a program that syncs folders may have copied a file under another name.
    const unique = new Map(all.map((result) => [result.id, result]));
    const ended = new Set<string>();
    return [...unique.values()]
      .sort((a, b) => a.date - b.date || Number(a.won) - Number(b.won))
      .map((result) => {
        const isFirst = ended.size < ended.add(gameIdOf(result)).size;
        return isFirst ? result : { ...result, ranked: false };
      });
  }

  async replay(resultId: string): Promise<SavedGame | undefined> {
    const kept = await this.#storedMoves(resultId);
    return kept ?? [...this.#refused.values()].find(({ result }) => result.id === resultId)?.game;
  }

  /** The ids of the results whose moves are stored. */
  async idsWithMoves(): Promise<Set<string>> {
    const keys = await Promise.all(['moves/', 'replay/'].map((prefix) => this.#store.keys(prefix)));
    return new Set(keys.flat().map((key) => key.slice(key.indexOf('/') + 1)));
  }

  /** A game's first win and first loss. */
  async endingsOf(gameId: string): Promise<KeptEnding[]> {
    const found = await Promise.all(
      ['won', 'lost'].map((end) => this.#store.read(`result/${gameId}-${end}`, resultFormat)),
    );
    const results = found.filter((result) => result !== undefined);
    return Promise.all(results.map(async (result) => ({ result, game: await this.#storedMoves(result.id) })));
  }

  /** Keeps a finished game, once however often it is offered. Gives its result as it stands in the archive. */
  async record({ game, date }: Copy, earlier: readonly KeptEnding[]): Promise<{ result: Result; isStored: boolean }> {
    const { outcome, time, bbbv, solvedBbbv, clicks } = measureGame(game);
    const won = outcome === 'won';
    const { rowCount, columnCount, mineCount, kind } = game;
    const ranked = game.ranked && earlier.length === 0;
    const figures = { rowCount, columnCount, mineCount, kind, won, ranked, time, bbbv, solvedBbbv, clicks };
    const contest = {
      ...contestOf(game.origin),
      ...(game.origin?.day && { zone: zoneAt(date) }),
    };
    const fresh: Result = { version: 1, id: `${game.id}-${outcome}`, date, ...figures, ...contest };
    const rival = earlier.find(({ result }) => result.won === won);
    const result = rival ? besides(rival, { result: fresh, game }) : fresh;
    const kept = { ...game, ranked: result.ranked };
    // The moves first, so that a program killed between the two leaves no result without them.
    const isStored =
      (await this.#store.writeOrDrop(`moves/${result.id}`, pack(kept))) &&
      (await this.#store.writeOrDrop(`result/${result.id}`, result));
    const name = game.id + hashOfMoves(game);
    if (isStored) this.#refused.delete(name);
    else this.#refused.set(name, { result, game: kept });
    return { result, isStored };
  }

  async #storedMoves(resultId: string): Promise<SavedGame | undefined> {
    const kept = await this.#store.read(`moves/${resultId}`, packedGameFormat);
    return kept ?? this.#store.read(`replay/${resultId}`, savedGameFormat);
  }

  async #readResults(): Promise<void> {
    const [store, results] = [this.#store, this.#results];
    const [digest, keys] = await Promise.all([
      results.size > 0 ? undefined : store.read('digest', digestFormat),
      store.keys('result/'),
    ]);
    for (const result of digest?.results ?? []) results.set(`result/${result.id}`, result);
    // Only imported games can be removed, here or in another window.
    const listed = new Set(keys);
    for (const [key, { imported }] of results) if (imported && !listed.has(key)) results.delete(key);
    const missing = keys.filter((key) => !results.has(key));
    // One listing is quicker than reading a large share one by one.
    const read =
      missing.length > Math.max(UNDIGESTED, keys.length / 10)
        ? await store.readAll('result/', resultFormat)
        : await Promise.all(missing.map(async (key) => [key, await store.read(key, resultFormat)] as const));
    for (const [key, result] of read) if (result) results.set(key, result);
    this.#undigested += missing.length;
    if (this.#undigested <= UNDIGESTED) return;
    this.#undigested = 0;
    const rewritten = { version: 1, results: [...results.values()] };
    await store.writeOrDrop('digest', rewritten);
  }
}

export function gameIdOf(result: Pick<Result, 'id'>): string {
  return firstIdOf(result).replace(/-(won|lost)$/, '');
}

/**
 * What an ending comes to where its game has already ended that way: the same result or, if the two copies had parted
 * ways, one more, whose id is marked to tell it from the other.
 */
export function besides(first: KeptEnding, { result, game }: KeptEnding): Result {
  if (first.game && game ? continues(first.game, game) : first.result.time === result.time) return first.result;
  const mark = game ? hashOfMoves(game) : result.time.toString(36);
  return { ...result, id: `${gameIdOf(result)}_${mark}-${result.won ? 'won' : 'lost'}` };
}

/** A result's id without the mark of a further ending. */
export function firstIdOf({ id }: Pick<Result, 'id'>): string {
  return id.replace(/_\w+(?=-(won|lost)$)/, '');
}
