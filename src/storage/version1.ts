/**
 * Takes in what release 1.0 stored. Its entries are copied and left as they are, since a window of that release may
 * still be using them; so a kill at any point loses nothing, and whatever that window saves later is taken in later.
 */
import * as v from 'valibot';
import { writeBoard } from './board.ts';
import { measureGame } from '../history/figures.ts';
import type { OpenGames } from './OpenGames.ts';
import { pack } from './packedGame.ts';
import { savedGameFormat } from './schemas.ts';
import { hashOf } from './versioned.ts';

/** A hash of each of the old entries, as it was when it was last taken in. */
const takenFormat = { version: 1, schema: v.object({ version: v.literal(1), hashes: v.array(v.string()) }) };

export async function takeInVersion1(games: OpenGames, today: number): Promise<void> {
  const { store } = games;
  const { failedReads } = store;
  const [taken, current, previous, replayKeys] = await Promise.all([
    store.read('version-1', takenFormat),
    store.text('game'),
    store.text('previous-game'),
    store.keys('replay/'),
  ]);
  const hashes = [current, previous, replayKeys.sort().join()].map((text) => (text ? hashOf(text) : ''));
  const isNew = hashes.map((hash, index) => hash !== '' && hash !== taken?.hashes[index]);
  if (!isNew.includes(true)) return;

  const writes: Promise<boolean>[] = [];
  for (const [index, key] of ['game', 'previous-game'].entries()) {
    const game = isNew[index] && (await store.read(key, savedGameFormat));
    if (!game) continue;
    const ended = measureGame(game).outcome !== 'unfinished';
    if (game.id) writes.push(games.save({ game, ended, date: today - index }).isStored);
    if (key === 'game') writes.push(writeBoard(store, game, false));
  }
  for (const key of isNew[2] ? replayKeys : []) {
    const [game, newKey] = [await store.read(key, savedGameFormat), key.replace('replay/', 'moves/')];
    if (game && !(await store.text(newKey))) writes.push(store.write(newKey, pack(game)));
  }
  const isWhole = !(await Promise.all(writes)).includes(false) && store.failedReads === failedReads;
  const nowTaken = { version: 1, hashes };
  if (isWhole) await store.write('version-1', nowTaken);
  await games.list();
}
