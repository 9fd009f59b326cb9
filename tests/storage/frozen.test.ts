// The fixtures are what each version stored for the same play. They never change.
import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readCascadeSettings } from '../../src/cascade/stored.ts';
import { readLink, readPositionLink } from '../../src/library/formats.ts';
import { MemoryStore } from '../../src/library/session.ts';
import { CheckedStore } from '../../src/storage/CheckedStore.ts';
import { layoutOf, pictureOf } from '../boards.ts';
import { played } from '../features/devices.ts';
import { windowOn } from '../features/sharedStore.ts';
import { flush, heldSolver, lose, open, win } from '../session/rig.ts';

const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url), 'utf8');
const ON_BOARD = 'F#?## 1#### ##### ##### #####';

async function storeOf(name) {
  const store = new MemoryStore();
  for (const [key, value] of Object.entries(JSON.parse(fixture(name)))) await store.set(key, JSON.stringify(value));
  return store;
}

const unfinishedIn = async (session) =>
  (await session.unfinishedGames()).map(({ id, moveCount, ranked }) => `${id} ${moveCount} ${ranked}`).sort();

async function expectFinishedGames({ history, openReplay, getState, store }) {
  const results = (await history()).recent.reverse();
  expect(results).toMatchObject([
    { won: true, time: 1000, kind: 'no-guess', ranked: true },
    { won: false, time: 500, kind: 'ordinary', ranked: true },
  ]);
  const pictures = [];
  for (const { id } of results) {
    const viewer = await openReplay(id);
    viewer.seek(Infinity);
    pictures.push(pictureOf(viewer.model));
    viewer.close();
  }
  expect(pictures).toEqual(['F2F1. 1211. ..... ..... .....', '*#*## 1#### ##### ##### #####']);
  expect([JSON.parse(await store.get('combo/10x10x6')).best, getState().faults]).toEqual([7, []]);
}

async function expectWhole(session) {
  expect([pictureOf(session.model), session.getState().elapsed]).toEqual([ON_BOARD, 1000]);
  expect(await unfinishedIn(session)).toEqual(['id3 1 true', 'id4 1 true']);
  await expectFinishedGames(session);
}

it.each(['store-v1.json', 'store-v2.json'])('%s opens whole', async (name) => {
  await expectWhole(await open({ store: await storeOf(name) }));
});

it('store-v2.json has its pause and its last export', async () => {
  const { getState, history } = await open({ store: await storeOf('store-v2.json') });
  expect([getState().paused, (await history()).lastExport]).toEqual([true, 1_700_000_000_009]);
});

it.each(['backup-v1.json', 'backup-v2.json'])('%s opens whole', async (name) => {
  const session = await open();
  await session.importBackup(new Blob([fixture(name)]));
  await expectFinishedGames(session);
  expect(await unfinishedIn(session)).toHaveLength([JSON.parse(fixture(name)).unfinished ?? []].flat().length);
});

it('digest-v1.json opens whole', async () => {
  const { store, history } = await open();
  await store.set('digest', fixture('digest-v1.json'));
  expect((await history()).recent.map(({ time }) => time)).toEqual([500, 1000]);
});

it('cascade-v1.json opens whole, and is damaged with a size out of range', async () => {
  const faults = [];
  const store = new CheckedStore(new MemoryStore(), { newId: () => 'id', onFault: (fault) => faults.push(fault) });
  await store.raw.set('cascade', fixture('cascade-v1.json'));
  expect(await readCascadeSettings(store)).toMatchObject({ rowCount: 8, columnCount: 12, colourCount: 5 });
  await store.raw.set('cascade', fixture('cascade-v1.json').replace('12', '31'));
  expect([await readCascadeSettings(store), faults]).toEqual([undefined, ['damaged']]);
});

describe('a daily board, a challenge, an imported game and a drill', () => {
  async function expectAllFour({ calendar, openProgress, openReplay, getState }) {
    const viewer = await openProgress();
    await viewer.judged();
    expect(viewer.games(0, 9)).toMatchObject([
      { challenge: true, won: true, time: 3000 },
      { day: '2027-01-01', ranked: true, cause: 'needlessGuess' },
      { imported: { source: 'replays', player: 'Ada' }, cause: 'missedMine' },
    ]);
    expect(viewer.getState().progress.drills).toEqual({ answered: 2, right: 0 });
    expect((await calendar()).days['2027-01-01']).toMatchObject({ outcome: 'lost', time: 2000 });
    expect((await openReplay('daily-2027-01-01-lost')).game.trace.points).toEqual([
      [1000, 24, 40],
      [1500, 48, 16],
    ]);
    expect(getState().faults).toEqual([]);
  }

  it('open from the store, whose judgements of version 1 are worked out again', async () => {
    const session = await open({ store: await storeOf('training-store-v1.json') });
    await expectAllFour(session);
    expect(JSON.parse(await session.store.get('judgements')).version).toBe(2);
  });

  it('open from a backup', async () => {
    const session = await open();
    await session.importBackup(new Blob([fixture('training-backup-v2.json')]));
    await expectAllFour(session);
  });
});

it('judgements and a drill round of version 2 open whole, and nothing is judged again', async () => {
  const store = await storeOf('training-store-v1.json');
  await store.set('judgements', fixture('judgements-v2.json'));
  await store.set('drill/round', fixture('drill-round-v2.json'));
  const { solver, questions } = heldSolver();
  const { openProgress, getState } = await open({ store, solver });
  const viewer = await openProgress();
  await flush();
  expect([questions.map(({ name }) => name).includes('judgeKept'), getState().faults]).toEqual([false, []]);
  expect(viewer.getState().progress).toMatchObject({
    assessed: 3,
    causes: { needlessGuess: 1, missedMine: 1 },
    patterns: { 'all-mines': { missed: 1 } },
    boards: expect.arrayContaining([expect.objectContaining({ budget: expect.objectContaining({ seconds: 3 }) })]),
    drills: { answered: 5, right: 1 },
    dueDrills: 4,
  });
});

it('results of an earlier release learn from their moves whether they were flagless, and lose nothing', async () => {
  const store = await storeOf('store-v2.json');
  const before = await store.list('result/');
  const { openLibrary } = await open({ store });
  const viewer = await openLibrary();
  const styles = (library) => library.games(0, 9).map(({ won, flagless }) => [won, flagless]);
  await viewer.judged();
  expect(styles(viewer)).toEqual([
    [false, true],
    [true, false],
  ]);
  expect([await store.list('result/'), `${before}`.includes('flagless')]).toEqual([before, false]);
  expect(styles(await (await open({ store })).openLibrary())).toEqual(styles(viewer));
});

it('version 1 of the challenge’s code and of the position’s opens whole', () => {
  expect(readLink('#challenge=AQMFAQECAAAPoAAAAAAABAD_________________________BQCw').challenge).toEqual({
    layout: layoutOf('*.*.. ..... .....'),
    start: { row: 1, column: 1 },
    noGuess: false,
    rival: { time: 4000, clicks: 4, pace: [0, ...Array(19).fill(255)], aided: true },
  });
  expect(readPositionLink('#position=AQIDAQADqZEhgw').position).toEqual({
    rowCount: 2,
    columnCount: 3,
    mineCount: 2,
    cells: [-1, -1, -1, 1, 2, 1],
    flags: [{ row: 0, column: 0 }],
    openEdges: ['top'],
  });
});

it('version 2 of the challenge’s code, an answer, opens whole', () => {
  expect(readLink('#challenge=AgMFAQEEAAAH0AAAD6AAAgD_________________________BQAABAek').challenge.rival).toEqual({
    time: 2000,
    clicks: 2,
    pace: [0, ...Array(19).fill(255)],
    aided: false,
    answers: 4000,
    challenger: { clicks: 4, aided: true },
    lostAt: 7,
  });
});

const localTimeOf = ({ date }) => new Date(date).toLocaleString('sv');

it('imports of an earlier release show once each, with their wall time and mode, and go whole', async () => {
  vi.stubEnv('TZ', 'Asia/Shanghai');
  onTestFinished(vi.unstubAllEnvs);
  const { openProgress, store } = await open({ store: await storeOf('doubled-imports-store-v1.json') });
  const viewer = await openProgress();
  expect(viewer.games(0, 9).map((game) => [localTimeOf(game), game.imported.mode])).toEqual([
    ['2021-05-24 01:55:44', undefined],
    ['2021-05-24 01:55:44', 'upk'],
    ['2020-02-01 22:00:00', undefined],
  ]);
  await viewer.removeBatch(viewer.getState().sources.batches[0].batch);
  expect((await store.keys('')).filter((key) => key.includes('import-'))).toEqual([]);
});

it('a backup of an earlier release keeps the mode of an imported game', async () => {
  const entries = JSON.parse(fixture('doubled-imports-store-v1.json'));
  const results = Object.keys(entries).flatMap((key) => (key.startsWith('result/') ? entries[key] : []));
  const games = results.map((result) => ({ result, replay: entries[`moves/${result.id}`] }));
  const { importBackup, openProgress } = await open();
  await importBackup(new Blob([JSON.stringify({ ...JSON.parse(fixture('backup-v2.json')), games })]));
  const modes = (await openProgress()).games(0, 9).map(({ imported }) => imported.mode);
  expect(modes.sort()).toEqual(['upk', undefined, undefined]);
});

it('a damaged result of an earlier release is worked out again, on its own day', async () => {
  const store = await storeOf('training-store-v1.json');
  for (const key of await store.keys('result/')) await store.set(key, '');
  const games = (await (await open({ store })).openProgress()).games(0, 9);
  expect(games).toHaveLength(3);
  expect(games.find(({ imported }) => imported).imported.player).toBe('Ada');
  expect(localTimeOf(games.find(({ day }) => day))).toMatch(/^2027-01-01/);
});

it.each(['store', 'backup'])('a restart, a game given up and someone else’s open from a %s', async (from) => {
  const session = await open(from === 'store' ? { store: await storeOf('keeping-store-v1.json') } : {});
  if (from === 'backup') await session.importBackup(new Blob([fixture('keeping-backup-v2.json')]));
  const { boards, recent } = await session.history();
  expect([boards[0].restarts, recent.map(({ gaveUp }) => gaveUp)]).toEqual([1, [undefined, true, undefined]]);
  const theirs = (await session.openProgress()).games(0, 9).at(-1);
  expect([localTimeOf(theirs), theirs.imported]).toMatchObject([
    '2020-02-01 22:00:00',
    { theirs: true, encoding: 'windows-1251' },
  ]);
  expect(session.getState().faults).toEqual([]);
});

describe('taking in version 1', () => {
  it('loses nothing, at whichever write it is killed', async () => {
    let writesLeft = 0;
    for (let wasKilled = true; wasKilled; writesLeft++) {
      const store = await storeOf('store-v1.json');
      const way = Object.assign(windowOn(store), { writesLeft });
      await open({ store: way });
      await flush();
      wasKilled = way.writesLeft < 0;
      way.kill();
      await expectWhole(await open({ store }));
    }
    expect(writesLeft).toBeGreaterThan(5);
  });

  it('leaves the old entries as they are, and takes them in only once', async () => {
    const store = await storeOf('store-v1.json');
    const before = await store.list('');
    const session = await open({ store });
    expect(await store.list('')).toEqual(expect.arrayContaining(before));

    const unfinished = await unfinishedIn(session);
    await session.close();
    await store.set('game', JSON.stringify({ ...JSON.parse(await store.get('game')), id: 'id5' }));
    await store.delete('replay/id1-won');
    const next = await open({ store });
    expect([unfinished.length, await unfinishedIn(next)]).toEqual([2, unfinished]);
    await expectFinishedGames(next);
  });

  it('does not bring back a game that has ended since, when a stale window saves it again', async () => {
    const store = await storeOf('store-v1.json');
    const session = await open({ store });
    await flush(lose(session));
    await session.close();
    await store.set('game', JSON.stringify({ ...JSON.parse(await store.get('game')), elapsed: 9000 }));
    const next = await open({ store });
    expect([next.getState().status, await unfinishedIn(next)]).toEqual(['lost', ['id3 1 true']]);
  });
});

it('`restored` of version 1 still says which games came from a backup', async () => {
  const session = await played([win]);
  expect((await session.history()).unexported.count).toBe(1);
  await session.store.set('restored', '{"version":1,"date":4102444800000}');
  expect(await session.history()).toMatchObject({ unexported: { count: 0 }, lastExport: undefined });
});
