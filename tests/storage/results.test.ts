import { expect, test, vi } from 'vitest';
import { MemoryStore } from '../../src/library/session.ts';
import { KeptGames } from '../../src/storage/KeptGames.ts';
import { device, played } from '../features/devices.ts';
import { allKeptBy, windowOn } from '../features/sharedStore.ts';
import { flush, win } from '../session/rig.ts';

async function windowThatMissedAGame() {
  const store = new MemoryStore();
  const here = await device(Object.assign(windowOn(store), { isDeaf: true }));
  await here.history();
  await (await played([win], store)).settled();
  return here;
}

test('a backup has the games of other windows, though no news of them came', async () => {
  expect((await allKeptBy(await windowThatMissedAGame())).games).toHaveLength(1);
});

test('a window that comes back into view finds the games that it missed', async () => {
  const here = await windowThatMissedAGame();
  here.setHidden(true);
  here.setHidden(false);
  await flush();
  expect((await here.history()).recent).toHaveLength(1);
});

test('a reading of the results is whole, though another is reading the imports again', async () => {
  const [{ result }] = (await allKeptBy(await played([win]))).games;
  const store = new MemoryStore();
  const { archive } = new KeptGames(store, { newId: () => 'stamp', onFault() {} });
  archive.watch();
  const imported = { batch: 'a', source: 'a', theirs: false };
  await archive.put({ result: { ...result, id: 'import-a-won', imported } });
  await archive.results();
  await archive.noteChangedImports();

  const get = store.get.bind(store);
  store.get = async (key) => {
    if (key === 'result/import-a-won') await new Promise((resolve) => setTimeout(resolve, 10));
    return get(key);
  };
  void archive.results();
  await flush();
  await archive.put({ result });
  const second = archive.results();
  await vi.advanceTimersByTimeAsync(20);
  expect(await second).toHaveLength(2);
});
