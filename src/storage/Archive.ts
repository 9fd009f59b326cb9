import * as v from 'valibot';
import { type Copy, hasAllMovesOf } from '../history/copies.ts';
import { momentOf, wallTimeInUtc, zoneAt } from '../history/days.ts';
import { measureGame } from '../history/figures.ts';
import { contestOf } from '../history/origin.ts';
import { type Result, resultOf } from '../history/results.ts';
import { isFlagless, type SavedGame } from '../history/savedGame.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { hashOfMoves, pack, packedGameFormat } from './packedGame.ts';
import { ResultCache } from './ResultCache.ts';
import { circumstanceEntries, resultFormat, savedGameFormat } from './schemas.ts';
import { traceKeys } from './traces.ts';
import { wholeNumber } from './versioned.ts';

/** Few enough that the page stays quick between two reads. */
const READ_AT_ONCE = 40;

/** Beside its moves a game has what else its result needs, so that a damaged result can be worked out again. */
const circumstancesFormat = { version: 2, schema: v.object({ ended: v.optional(v.object(circumstanceEntries)) }) };
/** The place of the latest game in the order of play. */
const orderFormat = { version: 1, schema: v.object({ version: v.literal(1), order: wholeNumber }) };

/** `game` is absent only if the moves are damaged, or release 1.0 deleted them. */
export interface ArchivedGame {
  readonly result: Result;
  readonly game: SavedGame | undefined;
}

/** The finished games. Each has keys of its own, so two programs that finish at once cannot overwrite each other. */
export class Archive {
  readonly #store: CheckedStore;
  readonly #newId: () => string;
  readonly #cache: ResultCache;
  /**
   * Games that the store failed to write. They are not retried from here, since another window may have used their keys
   * by then. Instead their copies stay in OpenGames, which calls `record` again.
   */
  readonly #unsaved = new Map<string, ArchivedGame>();
  /** The store's count of damaged entries when every game was last seen to have its result. */
  #mendedAt: number | undefined;
  #ordered: { stored: readonly Result[]; results: readonly Result[] } | undefined;

  constructor(store: CheckedStore, newId: () => string) {
    this.#store = store;
    this.#newId = newId;
    this.#cache = new ResultCache(store, async (result) => upgradeImport(result, await this.#storedMoves(result.id)));
  }

  /** In the order of play. It is the same array for as long as no result changes. */
  async results(): Promise<readonly Result[]> {
    const stored = await this.#readResults();
    if (this.#unsaved.size > 0)
      return inOrderOfPlay([...Array.from(this.#unsaved.values(), ({ result }) => result), ...stored]);
    if (this.#ordered?.stored !== stored) this.#ordered = { stored, results: inOrderOfPlay(stored) };
    return this.#ordered.results;
  }

  /** Makes `results` quicker for a program that stays open. Returns the function to call when it closes. */
  watch(): () => void {
    return this.#cache.watch();
  }

  /** Finds the results that `watch` has missed: a window may have slept, and a folder may refuse to be watched. */
  async relist(): Promise<void> {
    for (const key of await this.#store.keys('result/')) this.#cache.noteWritten(key);
  }

  /** Works out the style of the results that an earlier release stored. Resolves to whether there were any. */
  async completeResults(): Promise<boolean> {
    const lacking = (await this.#cache.read()).filter(({ flagless }) => flagless === undefined);
    const styles = new Map<string, Pick<Result, 'flagless'>>();
    for (let start = 0; start < lacking.length; start += READ_AT_ONCE) {
      const completions = lacking.slice(start, start + READ_AT_ONCE).map(async ({ id }) => {
        const game = await this.#storedMoves(id);
        if (game) styles.set(id, { flagless: isFlagless(game) });
      });
      await Promise.all(completions);
    }
    if (styles.size > 0) await this.#cache.addTo(styles);
    return styles.size > 0;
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
  endingsOf(gameId: string): Promise<ArchivedGame[]> {
    return this.#gamesOf([`${gameId}-won`, `${gameId}-lost`]);
  }

  /** Its other endings, from windows in which it went other ways. Finding them takes a listing. */
  async laterEndingsOf(gameId: string): Promise<ArchivedGame[]> {
    const keys = await this.#store.keys(`moves/${gameId}_`);
    return this.#gamesOf(keys.sort().map((key) => key.slice('moves/'.length)));
  }

  /** Stores a finished game and returns its result. `earlier` are its archived endings, so none is stored twice. */
  async record({ game, date }: Copy, earlier: readonly ArchivedGame[]): Promise<{ result: Result; isStored: boolean }> {
    const ranked = game.ranked && earlier.length === 0;
    const zone = game.origin?.day ? { zone: zoneAt(date) } : {};
    const newResult = resultFrom({ ...game, ranked }, { date, ...zone, ...(await this.#placeInOrder(date)) });
    const sameOutcome = earlier.find(({ result }) => result.won === newResult.won);
    const result = sameOutcome ? resultForSameOutcome(sameOutcome, { result: newResult, game }) : newResult;
    const archived = { result, game: { ...game, ranked: result.ranked } };
    const isStored = await this.put(archived);
    const unsavedKey = game.id + hashOfMoves(game);
    if (isStored) this.#unsaved.delete(unsavedKey);
    else this.#unsaved.set(unsavedKey, archived);
    return { result, isStored };
  }

  /** Resolves to whether it was stored. The moves go first, since a result can be worked out from them. */
  async put({ result, game }: ArchivedGame): Promise<boolean> {
    const { id, date, zone, order, imported } = result;
    const moves = game && { ...pack(game), ended: { date, zone, order, imported } };
    if (moves && !(await this.#store.writeOrDrop(`moves/${id}`, moves))) return false;
    return this.#writeResult(result);
  }

  /** Takes imported games out. */
  async removeImports(results: readonly Result[]): Promise<void> {
    const removed = new Set(results.map(identityOf));
    const traces = await traceKeys(this.#store, 'import-');
    for (const result of await this.#cache.read()) {
      if (!removed.has(identityOf(result))) continue;
      // The moves first, or the result would be worked out from them again.
      const keys = [`moves/${result.id}`, `result/${result.id}`, ...(traces.get(gameIdOf(result)) ?? [])];
      await Promise.all(keys.map((key) => this.#store.delete(key)));
    }
    await this.noteChangedImports();
  }

  /** To be called after `put` has changed the results of imported games. */
  noteChangedImports(): Promise<void> {
    return this.#cache.noteChangedImports(this.#newId());
  }

  async #writeResult(result: Result): Promise<boolean> {
    const isStored = await this.#store.writeOrDrop(`result/${result.id}`, result);
    this.#cache.noteWritten(`result/${result.id}`);
    return isStored;
  }

  async #gamesOf(resultIds: readonly string[]): Promise<ArchivedGame[]> {
    const found = await Promise.all(resultIds.map((id) => this.#readOrMend(id)));
    const results = found.filter((result) => result !== undefined);
    return Promise.all(results.map(async (result) => ({ result, game: await this.#storedMoves(result.id) })));
  }

  async #storedMoves(resultId: string): Promise<SavedGame | undefined> {
    const stored = await this.#store.read(`moves/${resultId}`, packedGameFormat);
    return stored ?? this.#store.read(`replay/${resultId}`, savedGameFormat);
  }

  /** A game that ends after another comes after it, whatever has been done to the clock in between. */
  async #placeInOrder(date: number): Promise<Pick<Result, 'order'>> {
    const last = (await this.#store.read('order', orderFormat))?.order ?? 0;
    const latest = { version: 1, order: date < last ? last + 1 : date };
    await this.#store.writeOrDrop('order', latest);
    return latest.order > date ? { order: latest.order } : {};
  }

  /** At first, and after any damage, it looks for games that have lost their results. */
  async #readResults(): Promise<readonly Result[]> {
    const listing = this.#mendedAt === undefined ? this.idsWithMoves() : undefined;
    const results = await this.#cache.read();
    if (this.#mendedAt === this.#store.damagedCount) return results;
    this.#mendedAt = this.#store.damagedCount;
    const orphans = await (listing ?? this.idsWithMoves());
    for (const { id } of results) orphans.delete(id);
    if (orphans.size === 0) return results;
    const latest = results.reduce((max, { date }) => Math.max(max, date), 0);
    await Promise.all([...orphans].map((id) => this.#readOrMend(id, latest)));
    return this.#cache.read();
  }

  async #readOrMend(id: string, latestDate = 0): Promise<Result | undefined> {
    const store = this.#store;
    const { failedReads } = store;
    const stored = await store.read(`result/${id}`, resultFormat);
    if (stored || store.failedReads > failedReads) return stored;
    const game = await store.read(`moves/${id}`, packedGameFormat);
    // A copy of the file under another name, as a program that syncs folders makes, is no other game.
    if (!game || game.id !== gameIdOf({ id }) || !/-(won|lost)$/.test(id)) return undefined;
    const { ended } = (await store.read(`moves/${id}`, circumstancesFormat)) ?? {};
    const result = { ...resultFrom(game, ended ?? guessCircumstances(game, latestDate)), id };
    return (await this.#writeResult(result)) ? result : undefined;
  }
}

/** Of one game's endings only the first can be ranked, since it showed the player the mines. */
function inOrderOfPlay(results: readonly Result[]): Result[] {
  // A program that syncs folders may have copied a file, and an earlier release may have imported a game twice.
  const unique = new Map<string, Result>();
  for (const result of results) {
    const identity = identityOf(result);
    const twin = unique.get(identity);
    if (!twin || result.id <= twin.id) unique.set(identity, result);
  }
  const endedGameIds = new Set<string>();
  return Array.from(unique.values(), inLocalTime)
    .sort((a, b) => (a.order ?? a.date) - (b.order ?? b.date) || Number(a.won) - Number(b.won))
    .map((result) => {
      if (result.imported) return result;
      const gameId = gameIdOf(result);
      if (endedGameIds.has(gameId)) return { ...result, ranked: false };
      endedGameIds.add(gameId);
      return result;
    });
}

export function resultFrom(game: SavedGame, circumstances: Pick<Result, keyof typeof circumstanceEntries>): Result {
  return { ...resultOf(game, measureGame(game), circumstances.date), ...contestOf(game.origin), ...circumstances };
}

/** An imported game is known by its content: the second part of `import-CONTENT-OUTCOME`. */
export function identityOf({ id, imported }: Result): string {
  return imported ? id.split('-', 2)[1] : id;
}

/**
 * An earlier release stored nothing beside the moves. Its imports' ids were `import-CONTENT-BATCH`, and most others
 * begin with the moment of the first move, as eight digits in base 36.
 */
function guessCircumstances({ id = '', date, player, origin, elapsed }: SavedGame, latestDate: number) {
  const [start, , batch] = id.split('-');
  if (start === 'import') return { date: date ?? latestDate, imported: { batch, source: batch, player } };
  if (origin?.day) return { date: momentOf(`${origin.day}T12:00:00`) };
  return { date: start.length === 8 ? Number.parseInt(start, 36) + elapsed : latestDate };
}

/** A replay that gives no zone shows the same day and hour wherever it is read. */
function inLocalTime(result: Result): Result {
  const wallTime = result.imported?.wallTime;
  return wallTime ? { ...result, date: momentOf(wallTime) } : result;
}

/**
 * An earlier release took a date without a zone as UTC, and did not note the format. The formats with such dates are
 * those that give whole seconds and time their moves in hundredths.
 */
function upgradeImport(result: Result, game: SavedGame | undefined): Result {
  const { date, imported } = result;
  const isWallTime = game?.date === date && date % 1000 === 0 && game.moves.every(({ time }) => time % 10 === 0);
  const added = { theirs: false, mode: game?.mode, wallTime: isWallTime ? wallTimeInUtc(date) : undefined };
  return { ...result, imported: imported && { ...imported, ...added } };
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
