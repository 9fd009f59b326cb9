/**
 * The unfinished games. No window can write over another's moves, and none needs a lock, because an entry is never
 * changed: a save writes a new copy under a new key, and a copy is deleted only once a stored one holds all that it does.
 */
import * as v from 'valibot';
import { type Copy, gather } from '../history/copies.ts';
import type { Result } from '../history/results.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { Archive } from './Archive.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { pack, packedGameFormat } from './packedGame.ts';
import { dateSchema } from './schemas.ts';
import type { Format } from './versioned.ts';

export const MOST_UNFINISHED = 20;

export const copyFormat: Format<Copy> = {
  version: 2,
  schema: v.object({
    version: v.literal(2),
    date: dateSchema,
    ended: v.boolean(),
    game: v.pipe(
      packedGameFormat.schema,
      v.check(({ id }) => id !== undefined),
    ),
  }),
};

export const packCopy = ({ date, ended, game }: Copy) => ({ version: 2, date, ended, game: pack(game) });

/** What the copies of a game come to. A game has several of these if its copies have parted ways. */
export interface KeptGame extends Copy {
  /** The entries that it is stored in; none once it is in the archive. */
  readonly keys: readonly string[];
  readonly result?: Result;
}

export class OpenGames {
  readonly store: CheckedStore;
  readonly archive: Archive;
  readonly #writer: string;
  #saveCount = 0;

  /** `writer` is a name that no other session has. */
  constructor(store: CheckedStore, archive: Archive, writer: string) {
    this.store = store;
    this.archive = archive;
    this.#writer = writer;
  }

  /** The write has begun by the time that this returns. `replaced` are the keys of copies that this one holds. */
  save(copy: Copy, replaced: readonly string[] = []): { key: string; isStored: Promise<boolean> } {
    const key = `open/${copy.game.id}.${this.#writer}.${++this.#saveCount}`;
    return { key, isStored: this.store.replace(replaced, key, packCopy(copy)) };
  }

  /** Calls the listener with a game's id when another session has saved that game. */
  watch(listener: (gameId: string) => void): (() => void) | undefined {
    return this.store.raw.watch?.('open/', (key) => {
      const [gameId, writer] = key.slice('open/'.length).split('.');
      if (writer !== this.#writer) listener(gameId);
    });
  }

  /** Brings one game's copies together, and moves those that have ended to the archive. Its endings are given too. */
  async settle(gameId: string): Promise<KeptGame[]> {
    // In this order: a copy that is gone by the time of the listing has its ending in the archive before that.
    const stored = await this.store.readAll(`open/${gameId}.`, copyFormat);
    const endings = await this.archive.endingsOf(gameId);
    const copies: KeptGame[] = [
      ...endings.flatMap(({ result, game }) =>
        game ? { game, ended: true, date: result.date, keys: [], result } : [],
      ),
      // Every session sorts them alike, so that two cannot each delete the copy that the other keeps.
      ...[...stored]
        .sort(([keyA, a], [keyB, b]) => b.game.elapsed - a.game.elapsed || (keyA < keyB ? 1 : -1))
        .map(([key, copy]) => ({ ...copy, keys: [key] })),
    ];
    const kept: KeptGame[] = [];
    for (const { leader, game, copies: line } of gather(copies)) {
      const keys = line.flatMap((copy) => copy.keys);
      if (leader.ended) {
        const { result, isStored } = leader.result
          ? { result: leader.result, isStored: true }
          : await this.archive.record({ ...leader, game }, endings);
        if (!leader.result) endings.push({ result, game });
        if (isStored) await this.#delete(keys);
        kept.push({ ...leader, game: { ...game, ranked: result.ranked }, keys: [], result });
      } else
        kept.push(
          await this.#keepOne(leader, endings.length > 0 && game.ranked ? { ...game, ranked: false } : game, keys),
        );
    }
    return kept;
  }

  /** Settles every game, and lists the unfinished ones, the latest first. */
  async list(): Promise<KeptGame[]> {
    const gameIds = new Set((await this.store.keys('open/')).map((key) => key.slice('open/'.length).split('.')[0]));
    const kept = await Promise.all([...gameIds].map((gameId) => this.settle(gameId)));
    return kept
      .flat()
      .filter(({ ended }) => !ended)
      .sort((a, b) => b.date - a.date);
  }

  /** Past the limit, lets those with the fewest moves go, but none that is open somewhere. */
  async keepToLimit(): Promise<void> {
    if ((await this.store.keys('open/')).length <= MOST_UNFINISHED) return;
    const games = await this.list();
    const held = (await this.store.raw.held?.().catch(() => games.map(({ game }) => game.id))) ?? [];
    const spare = games.filter(({ game }) => !held.includes(game.id)).reverse();
    spare.sort((a, b) => moveCountOf(a.game) - moveCountOf(b.game));
    await this.#delete(spare.slice(0, Math.max(games.length - MOST_UNFINISHED, 0)).flatMap(({ keys }) => keys));
  }

  async #keepOne(leader: KeptGame, game: SavedGame, keys: string[]): Promise<KeptGame> {
    if (game === leader.game) {
      if (keys.length > 1 && (await this.store.isStored(keys[0]))) await this.#delete(keys.slice(1));
      return leader;
    }
    const { key, isStored } = this.save({ ...leader, game }, keys);
    await isStored;
    return { ...leader, game, keys: [key] };
  }

  async #delete(keys: readonly string[]): Promise<void> {
    await Promise.all(keys.map((key) => this.store.delete(key)));
  }
}

/** As the model counts them: opens and chords. */
export function moveCountOf({ moves }: SavedGame): number {
  return moves.filter(({ kind }) => kind !== 'mark').length;
}
