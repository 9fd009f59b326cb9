import { measureGame } from '../history/figures.ts';
import { Archive } from './Archive.ts';
import { writeBoard } from './board.ts';
import { CheckedStore, type CheckedStoreTools } from './CheckedStore.ts';
import { OpenGames } from './OpenGames.ts';
import { pack } from './packedGame.ts';
import type { Store } from './Store.ts';
import { savedGameFormat } from './schemas.ts';

const MIGRATED_KEY = 'version-1';
/** Only that the entry exists matters. Its format has `hashes`, which nothing reads. */
const MIGRATED = { version: 1, hashes: [] };

/** All the games in a store, finished or not. It needs no board, so the session and the command's subcommands share it. */
export class KeptGames {
  readonly store: CheckedStore;
  readonly archive: Archive;
  readonly openGames: OpenGames;

  constructor(store: Store, tools: CheckedStoreTools) {
    this.store = new CheckedStore(store, tools);
    this.archive = new Archive(this.store, tools.newId);
    this.openGames = new OpenGames(this.store, this.archive, tools.newId());
  }

  /** Copies the games of release 1.0 to today's keys, once. The old entries stay, so a kill at any point loses nothing. */
  async migrate(today: number): Promise<void> {
    const { store, openGames } = this;
    const { failedReads } = store;
    if (await store.text(MIGRATED_KEY)) return;
    const [current, previous, replayKeys] = await Promise.all([
      store.read('game', savedGameFormat),
      store.read('previous-game', savedGameFormat),
      store.keys('replay/'),
    ]);
    if (!current && !previous && replayKeys.length === 0) return;

    const writes = current ? [writeBoard(store, current, false)] : [];
    for (const [age, game] of [current, previous].entries()) {
      if (!game?.id) continue;
      const ended = measureGame(game).outcome !== 'unfinished';
      writes.push(openGames.save({ game, ended, date: today - age }).isStored);
    }
    for (const key of replayKeys) {
      const game = await store.read(key, savedGameFormat);
      const newKey = key.replace('replay/', 'moves/');
      if (game && !(await store.text(newKey))) writes.push(store.write(newKey, pack(game)));
    }
    const isWhole = (await Promise.all(writes)).every(Boolean) && store.failedReads === failedReads;
    if (isWhole) await store.write(MIGRATED_KEY, MIGRATED);
    // Listing the games moves one that had ended to the archive.
    await openGames.list();
  }
}
