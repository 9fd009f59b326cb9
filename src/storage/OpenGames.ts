/**
 * The unfinished games. No window can write over another's moves, and none needs a lock, because an entry is never
 * changed: a save writes a new copy under a new key, and a copy is deleted once a newer one has all its moves.
 */
import * as v from 'valibot';
import { type Copy, mergeCopies } from '../history/copies.ts';
import type { Result } from '../history/results.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { Archive, ArchivedGame } from './Archive.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { pack, packedGameFormat } from './packedGame.ts';
import { dateSchema } from './schemas.ts';
import type { Format } from './versioned.ts';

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

/** The merged copies of a game. A game has several of these if different moves were made in different windows. */
export interface MergedGame extends Copy {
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

  /** Starts the write before it returns. `replaced` are the keys of older copies, to be deleted once it is stored. */
  save(copy: Copy, replaced: readonly string[] = []): { key: string; isStored: Promise<boolean> } {
    this.#saveCount++;
    const key = `open/${copy.game.id}.${this.#writer}.${this.#saveCount}`;
    return { key, isStored: this.store.replace(replaced, key, packCopy(copy)) };
  }

  /** Calls the listener with a game's id when another session has saved that game. */
  watch(listener: (gameId: string) => void): (() => void) | undefined {
    return this.store.raw.watch?.('open/', (key) => {
      const [gameId, writer] = partsOfKey(key);
      if (writer !== this.#writer) listener(gameId);
    });
  }

  /** Merges one game's copies, and moves those that have ended to the archive. Returns its archived endings too. */
  async mergeCopiesOf(gameId: string): Promise<MergedGame[]> {
    // Another window archives a copy before it deletes it. Reading in the opposite order cannot miss both.
    const stored = await this.store.readAll(`open/${gameId}.`, copyFormat);
    const endings = await this.archive.endingsOf(gameId);
    if (stored.size > 0 && endings.length > 0) endings.push(...(await this.archive.laterEndingsOf(gameId)));
    const copies: MergedGame[] = [
      ...endings.flatMap(({ result, game }) =>
        game ? { game, ended: true, date: result.date, keys: [], result } : [],
      ),
      // Every session sorts them alike, so that two cannot each delete the copy that the other keeps.
      ...[...stored]
        .sort(
          ([keyA, a], [keyB, b]) =>
            Number(b.ended) - Number(a.ended) || b.game.elapsed - a.game.elapsed || (keyA < keyB ? 1 : -1),
        )
        .map(([key, copy]) => ({ ...copy, keys: [key] })),
    ];
    const kept: MergedGame[] = [];
    // Endings enter the archive in the order of play.
    const branches = mergeCopies(copies).sort((a, b) => a.longest.date - b.longest.date);
    for (const { longest, game, copies: branch } of branches) {
      const keys = branch.flatMap((copy) => copy.keys);
      if (longest.ended) kept.push(await this.#moveToArchive({ ...longest, game, keys }, endings));
      else {
        // Once the game has ended in any window, the player has seen its mines.
        const losesRank = endings.length > 0 && game.ranked;
        kept.push(await this.#keepOneCopy(longest, losesRank ? { ...game, ranked: false } : game, keys));
      }
    }
    return kept;
  }

  /** Merges every game's copies, and lists the unfinished games, the latest first. */
  async list(): Promise<MergedGame[]> {
    const gameIds = new Set((await this.store.keys('open/')).map((key) => partsOfKey(key)[0]));
    const kept = await Promise.all([...gameIds].map((gameId) => this.mergeCopiesOf(gameId)));
    return kept
      .flat()
      .filter(({ ended }) => !ended)
      .sort((a, b) => b.date - a.date);
  }

  /** Adds the game to `endings` if it was not archived before. Its copies stay until the archive has stored it. */
  async #moveToArchive(ended: MergedGame, endings: ArchivedGame[]): Promise<MergedGame> {
    const { result, isStored } = ended.result
      ? { result: ended.result, isStored: true }
      : await this.archive.record(ended, endings);
    if (!ended.result) endings.push({ result, game: ended.game });
    if (isStored) await this.store.deleteSuperseded(ended.keys, [`moves/${result.id}`, `result/${result.id}`]);
    return { ...ended, game: { ...ended.game, ranked: result.ranked }, keys: [], result };
  }

  /** Keeps the longest copy if the merged game is the same. Otherwise it saves the merged game in place of them all. */
  async #keepOneCopy(longest: MergedGame, game: SavedGame, keys: string[]): Promise<MergedGame> {
    if (game === longest.game) {
      if (keys.length > 1 && (await this.store.isStored(keys[0])))
        await this.store.deleteSuperseded(keys.slice(1), [keys[0]]);
      return longest;
    }
    const { key, isStored } = this.save({ ...longest, game }, keys);
    await isStored;
    return { ...longest, game, keys: [key] };
  }
}

/** Splits `open/GAME.WRITER.COUNT`. */
function partsOfKey(key: string): string[] {
  return key.slice('open/'.length).split('.');
}
