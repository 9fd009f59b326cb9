import { readBackup } from '../../src/features/backup/backupFile.ts';

/**
 * One window's way to a store that several share. Its calls stay in order, but each takes `turns()` microtasks, so those
 * of different windows interleave. `isFull` fails its writes, `isDeaf` keeps news from it, and `kill()` is a crash.
 */
export function windowOn(store, turns = () => 0) {
  let [queue, isDead] = [Promise.resolve(), false];
  const undo = [];
  const view = {
    isFull: false,
    isDeaf: false,
    writesLeft: Infinity,
    kill() {
      isDead = true;
      for (const stop of undo) stop();
    },
    watch: (prefix, listener) => undo[undo.push(store.watch(prefix, (key) => view.isDeaf || listener(key))) - 1],
  };
  for (const name of ['get', 'set', 'delete', 'list', 'keys']) {
    view[name] = (...args) => {
      const done = queue.then(async () => {
        for (let turn = turns(); turn > 0; turn--) await undefined;
        if (['set', 'delete'].includes(name) && view.writesLeft-- <= 0) view.kill();
        if (isDead || (view.isFull && name === 'set')) throw new Error('The store failed.');
        return store[name](...args);
      });
      queue = done.catch(() => {});
      return done;
    };
  }
  return view;
}

export async function exportOf(session) {
  const pieces = [];
  await session.exportBackup(async (text) => {
    for await (const piece of text) pieces.push(piece);
  });
  return new Blob(pieces);
}

/** All that a session would export: `games`, each with its `result` and `replay`, and the `unfinished` games. */
export async function allKeptBy(session) {
  const kept = { games: [], unfinished: [] };
  for await (const { games, unfinished } of readBackup(await exportOf(session))) {
    kept.games.push(...games);
    kept.unfinished.push(...unfinished.map(({ game }) => game));
  }
  return kept;
}
