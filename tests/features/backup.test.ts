import { describe, expect, it } from 'vitest';
import { MemoryStore } from '../../src/library/session.ts';
import { flush, lose, playOn, win } from '../session/rig.ts';
import { device, played } from './devices.ts';
import { allKeptBy, exportOf, windowOn } from './sharedStore.ts';

const countsIn = async (session) => Object.values(await allKeptBy(session)).map(({ length }) => length);

it('unfinished games travel both ways, and are counted', async () => {
  const [here, there] = [await played([win, null, null]), await played([null, lose])];
  expect(await here.exportBackup(async () => {})).toEqual({ finished: 1, unfinished: 2, isWhole: true });
  expect(await there.importBackup(await exportOf(here))).toEqual({
    added: 1,
    unfinished: 2,
    mended: 0,
    isWhole: true,
  });
  expect(await here.importBackup(await exportOf(there))).toEqual({
    added: 1,
    unfinished: 1,
    mended: 0,
    isWhole: true,
  });
  const idsIn = async (session) => (await session.unfinishedGames()).map(({ id }) => id).sort();
  expect([await idsIn(here), await countsIn(here)]).toEqual([await idsIn(there), [2, 3]]);
});

it('games that came from a backup need no export, unless they join games that do', async () => {
  const backup = await exportOf(await played([win, lose]));
  const unexportedAfterImport = async (session) => {
    await session.importBackup(backup);
    return (await session.history()).unexported.count;
  };
  expect(await unexportedAfterImport(await device())).toBe(0);
  expect(await unexportedAfterImport(await played([lose]))).toBe(3);
});

it('an import keeps every unfinished game of both sides', async () => {
  const [here, there] = [await played(Array(25).fill(null)), await played([null, null])];
  await here.importBackup(await exportOf(there));
  expect(await countsIn(here)).toEqual([0, 27]);
});

describe('a game that was exported in mid-play', () => {
  async function onBothSides() {
    const [here, there] = [await played([null]), await device()];
    await there.importBackup(await exportOf(here));
    await there.goBack();
    return [here, there];
  }

  it.each([
    ['won there, then lost here', win, lose],
    ['lost there, then won here', lose, win],
    ['won on both sides', win, (session) => win(session, { backwards: true })],
  ])('and %s is ranked only the first time', async (_, first, second) => {
    const [here, there] = await onBothSides();
    await flush(first(there));
    await here.wait(1000);
    await flush(second(here));
    for (const [to, from] of [
      [here, there],
      [there, here],
      [here, there],
    ])
      await to.importBackup(await exportOf(from));
    for (const session of [here, there])
      expect((await session.history()).recent.reverse()).toMatchObject([
        { won: first === win, ranked: true },
        { won: second !== lose, ranked: false },
      ]);
  });

  it('and ended there ends on the board here', async () => {
    const [here, there] = await onBothSides();
    await flush(win(there));
    await here.importBackup(await exportOf(there));
    expect([here.getState().status, await countsIn(here)]).toEqual(['won', [1, 0]]);
  });

  it('is not rewound by its own export', async () => {
    const here = await played([null]);
    const backup = await exportOf(here);
    playOn(here, 3);
    expect(await here.importBackup(backup)).toMatchObject({ unfinished: 0 });
    expect(await here.unfinishedGames()).toMatchObject([{ moveCount: 5, ranked: true }]);
  });
});

it('an import into a full store claims nothing, and can be repeated', async () => {
  const [backup, way] = [await exportOf(await played([win, lose, null])), windowOn(new MemoryStore())];
  const session = await device(way);
  way.isFull = true;
  expect(await session.importBackup(backup)).toEqual({ added: 0, unfinished: 0, mended: 0, isWhole: false });
  expect(await countsIn(session)).toEqual([0, 0]);
  way.isFull = false;
  expect(await session.importBackup(backup)).toEqual({ added: 2, unfinished: 1, mended: 0, isWhole: true });
});

it('every damaged entry is named, and a good backup restores them all', async () => {
  const store = new MemoryStore();
  const before = await played([win, lose, win, null], store);
  const [backup, { games }] = [await exportOf(before), await allKeptBy(before)];
  await before.close();
  const damaged = games.map(({ result }, index) => `${index < 2 ? 'result' : 'moves'}/${result.id}`);
  for (const key of damaged) await store.set(key, '{"vers');
  const after = await device(store);
  await after.importBackup(backup);
  expect(after.getState().faults.map(({ key }) => key)).toEqual(damaged);
  expect((await allKeptBy(after)).games).toEqual(games);
});

it('the date of an export is noted only once its file has been written', async () => {
  const session = await played([win]);
  await expect(session.exportBackup(() => Promise.reject(new Error('full')))).rejects.toThrow('full');
  expect((await session.history()).lastExport).toBeUndefined();
  await exportOf(session);
  expect((await session.history()).lastExport).toBe(Date.now());
});

it.each([
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['UTF-16, big end first', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['one line', (text) => JSON.stringify(JSON.parse(text))],
  ['indented JSON', (text) => JSON.stringify(JSON.parse(text), null, 2)],
])('a backup that was saved again as %s is read', async (_, resave) => {
  const text = await (await exportOf(await played([win, lose, null]))).text();
  expect(await (await device()).importBackup(new Blob([resave(text)]))).toMatchObject({ added: 2, unfinished: 1 });
});
