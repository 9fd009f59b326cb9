import * as v from 'valibot';
import { measureGame } from '../history/figures.ts';
import { bestTimes, boardKey, groupByBoard, type Result } from '../history/results.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { resultFormat, savedGameFormat } from './schemas.ts';

/** The latest games keep their replays, and so does every record, however old. */
export const RECENT_REPLAYS = 50;

/** Past this many results that the digest lacks, it is written anew. */
const UNDIGESTED = 200;
/** A copy of many results in one entry, which is much quicker to read. A result never changes, so it cannot go stale. */
const digestFormat = { version: 1, schema: v.object({ version: v.literal(1), results: v.array(resultFormat.schema) }) };

/** The finished games. Each has keys of its own, so two programs that finish at once cannot overwrite each other. */
export class Archive {
  readonly #store: CheckedStore;

  constructor(store: CheckedStore) {
    this.#store = store;
  }

  /** Oldest first. */
  async results(): Promise<Result[]> {
    const [digest, keys] = await Promise.all([this.#store.read('digest', digestFormat), this.#store.keys('result/')]);
    const digested = new Map(digest?.results.map((result) => [`result/${result.id}`, result]));
    const missing = keys.filter((key) => !digested.has(key));
    let results: Result[];
    if (missing.length > UNDIGESTED) {
      results = await this.#store.readAll('result/', resultFormat);
      const rewritten = { version: 1, results };
      await this.#store.write('digest', rewritten);
    } else {
      const rest = await Promise.all(missing.map((key) => this.#store.read(key, resultFormat)));
      results = [...digested.values(), ...rest.filter((result) => result !== undefined)];
    }
    return results.sort((a, b) => a.date - b.date);
  }

  replay(id: string): Promise<SavedGame | undefined> {
    return this.#store.read(`replay/${id}`, savedGameFormat);
  }

  /** Keeps a finished game, once however often it is offered. Returns the place that it has just taken, if any. */
  async record(game: SavedGame, date: number): Promise<number | undefined> {
    if (!game.id) return undefined;
    const [earlierWin, earlierLoss] = await Promise.all(
      ['won', 'lost'].map((end) => this.#result(`${game.id}-${end}`)),
    );
    const { outcome, time, bbbv, solvedBbbv, clicks } = measureGame(game);
    if (outcome === 'unfinished' || (outcome === 'won' ? earlierWin : earlierLoss)) return undefined;
    const id = `${game.id}-${outcome}`;
    // Two tabs can resume one game. If the other has finished it, the mines have been on show.
    const ranked = game.ranked && !earlierWin && !earlierLoss;
    const { rowCount, columnCount, mineCount, kind } = game;
    const board = { rowCount, columnCount, mineCount, kind };
    const won = outcome === 'won';
    await this.add({ version: 1, id, date, ...board, won, ranked, time, bbbv, solvedBbbv, clicks }, game);

    const results = await this.results();
    await this.dropOldReplays(results);
    const rivals = results.filter((result) => boardKey(result) === boardKey(game));
    return bestTimes(rivals).find((record) => record.id === id)?.rank;
  }

  /** The replay is written first, so that a program killed between the two leaves no result without its replay. */
  async add(result: Result, replay?: SavedGame): Promise<void> {
    await Promise.all([
      replay && this.#store.write(`replay/${result.id}`, replay),
      this.#store.write(`result/${result.id}`, result),
    ]);
  }

  /** Takes all the results, oldest first. A replay whose result is not among them may be another tab's, and stays. */
  async dropOldReplays(results: readonly Result[]): Promise<void> {
    const kept = new Set(withReplays(results).map(({ id }) => id));
    const dropped = new Set(results.filter(({ id }) => !kept.has(id)).map(({ id }) => `replay/${id}`));
    for (const key of await this.#store.keys('replay/')) {
      if (dropped.has(key)) await this.#store.delete(key, savedGameFormat);
    }
  }

  #result(id: string): Promise<Result | undefined> {
    return this.#store.read(`result/${id}`, resultFormat);
  }
}

/** Those of the results, given oldest first, whose replays are kept. */
export function withReplays(results: readonly Result[]): Result[] {
  const records = new Set(groupByBoard(results).flatMap((group) => bestTimes(group).map(({ id }) => id)));
  return results.filter(({ id }, index) => index >= results.length - RECENT_REPLAYS || records.has(id));
}
