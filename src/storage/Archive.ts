import * as v from 'valibot';
import { type Copy, hasAllMovesOf } from '../history/copies.ts';
import { zoneAt } from '../history/days.ts';
import { measureGame } from '../history/figures.ts';
import { contestOf } from '../history/origin.ts';
import { type Result, resultOf } from '../history/results.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { hashOfMoves, pack, packedGameFormat } from './packedGame.ts';
import { resultFormat, savedGameFormat } from './schemas.ts';

/** The digest is rewritten when it lacks more results than this. */
const MAX_MISSING_FROM_DIGEST = 200;
/** The digest caches many results in one entry, which is much quicker to read. A result never changes once stored. */
const digestFormat = { version: 1, schema: v.object({ version: v.literal(1), results: v.array(resultFormat.schema) }) };

/** `game` is absent only for an old result whose moves release 1.0 deleted. */
export interface ArchivedGame {
  readonly result: Result;
  readonly game: SavedGame | undefined;
}

/** The finished games. Each has keys of its own, so two programs that finish at once cannot overwrite each other. */
export class Archive {
  readonly #store: CheckedStore;
  /** By key. Once read, a result need never be read again. */
  readonly #results = new Map<string, Result>();
  /**
   * Games that the store failed to write. They are not retried from here, since another window may have used their keys
   * by then. Instead their copies stay in OpenGames, which calls `record` again.
   */
  readonly #unsaved = new Map<string, ArchivedGame>();
  #missingFromDigest = 0;

  constructor(store: CheckedStore) {
    this.#store = store;
  }

  /** Oldest first. Of one game's endings only the first can be ranked, since it showed the player the mines. */
  async results(): Promise<Result[]> {
    await this.#readResults();
    const all = [...Array.from(this.#unsaved.values(), ({ result }) => result), ...this.#results.values()];
    // By id, since a program that syncs folders may have copied a file under another name.
    const unique = new Map(all.map((result) => [result.id, result]));
    const endedGameIds = new Set<string>();
    return [...unique.values()]
      .sort((a, b) => a.date - b.date || Number(a.won) - Number(b.won))
      .map((result) => {
        const gameId = gameIdOf(result);
        if (endedGameIds.has(gameId)) return { ...result, ranked: false };
        endedGameIds.add(gameId);
        return result;
      });
  }

  async replay(resultId: string): Promise<SavedGame | undefined> {
    const stored = await this.#storedMoves(resultId);
    return stored ?? [...this.#unsaved.values()].find(({ result }) => result.id === resultId)?.game;
  }

  /** The ids of the results whose moves are stored. */
  async idsWithMoves(): Promise<Set<string>> {
    const keys = await Promise.all(['moves/', 'replay/'].map((prefix) => this.#store.keys(prefix)));
    return new Set(keys.flat().map((key) => key.slice(key.indexOf('/') + 1)));
  }

  /** A game's first win and first loss. */
  async endingsOf(gameId: string): Promise<ArchivedGame[]> {
    const found = await Promise.all(
      ['won', 'lost'].map((end) => this.#store.read(`result/${gameId}-${end}`, resultFormat)),
    );
    const results = found.filter((result) => result !== undefined);
    return Promise.all(results.map(async (result) => ({ result, game: await this.#storedMoves(result.id) })));
  }

  /** Stores a finished game and returns its result. `earlier` are its archived endings, so none is stored twice. */
  async record({ game, date }: Copy, earlier: readonly ArchivedGame[]): Promise<{ result: Result; isStored: boolean }> {
    const ranked = game.ranked && earlier.length === 0;
    const contest = { ...contestOf(game.origin), ...(game.origin?.day && { zone: zoneAt(date) }) };
    const newResult = { ...resultOf({ ...game, ranked }, measureGame(game), date), ...contest };
    const sameOutcome = earlier.find(({ result }) => result.won === newResult.won);
    const result = sameOutcome ? resultForSameOutcome(sameOutcome, { result: newResult, game }) : newResult;
    const archived = { ...game, ranked: result.ranked };
    // The moves first, so that a program killed between the two leaves no result without them.
    const isStored =
      (await this.#store.writeOrDrop(`moves/${result.id}`, pack(archived))) &&
      (await this.#store.writeOrDrop(`result/${result.id}`, result));
    const unsavedKey = game.id + hashOfMoves(game);
    if (isStored) this.#unsaved.delete(unsavedKey);
    else this.#unsaved.set(unsavedKey, { result, game: archived });
    return { result, isStored };
  }

  async #storedMoves(resultId: string): Promise<SavedGame | undefined> {
    const stored = await this.#store.read(`moves/${resultId}`, packedGameFormat);
    return stored ?? this.#store.read(`replay/${resultId}`, savedGameFormat);
  }

  async #readResults(): Promise<void> {
    const store = this.#store;
    const results = this.#results;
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
      missing.length > Math.max(MAX_MISSING_FROM_DIGEST, keys.length / 10)
        ? await store.readAll('result/', resultFormat)
        : await Promise.all(missing.map(async (key) => [key, await store.read(key, resultFormat)] as const));
    for (const [key, result] of read) if (result) results.set(key, result);
    this.#missingFromDigest += missing.length;
    if (this.#missingFromDigest <= MAX_MISSING_FROM_DIGEST) return;
    this.#missingFromDigest = 0;
    const rewritten = { version: 1, results: [...results.values()] };
    await store.writeOrDrop('digest', rewritten);
  }
}

export function gameIdOf(result: Pick<Result, 'id'>): string {
  return idWithoutSuffix(result).replace(/-(won|lost)$/, '');
}

/**
 * The result to store for a game that already has an ending with the same outcome. If the moves are the same, that is
 * the first result. If not, it is the new one, with a suffix in its id so that it gets a key of its own.
 */
export function resultForSameOutcome(first: ArchivedGame, { result, game }: ArchivedGame): Result {
  if (first.game && game ? hasAllMovesOf(first.game, game) : first.result.time === result.time) return first.result;
  const suffix = game ? hashOfMoves(game) : result.time.toString(36);
  return { ...result, id: `${gameIdOf(result)}_${suffix}-${result.won ? 'won' : 'lost'}` };
}

/** A result's id without the suffix that a second win or a second loss gets. */
export function idWithoutSuffix({ id }: Pick<Result, 'id'>): string {
  return id.replace(/_\w+(?=-(won|lost)$)/, '');
}
