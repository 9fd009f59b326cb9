import { expect, onTestFinished, test, vi } from 'vitest';
import { writeContent } from '../../src/library/formats.ts';
import { MemoryStore } from '../../src/library/session.ts';
import { localSolver } from '../../src/session/solverJobs.ts';
import { layoutOf } from '../boards.ts';
import { avfOf, rawvfOf, read } from '../formats/files.ts';
import { eventsOf, evfOf, evfsOf, mvfOf, PLAYED_AT, rmvOf, zipOf } from '../formats/replayFiles.ts';
import { open, win } from '../session/rig.ts';
import { played } from './devices.ts';
import { exportOf, windowOn } from './sharedStore.ts';

const openAt = (column, time) => ({ kind: 'open', row: 0, column, time });
const won = [layoutOf('*.*..'), eventsOf({ moves: [openAt(1, 0), openAt(4, 3000)] })];
const lost = [layoutOf('*.*..'), eventsOf({ moves: [openAt(1, 0), openAt(0, 1000)] })];
const offer = (files) => Object.entries(files).map(([name, bytes]) => ({ name, open: async () => new Blob([bytes]) }));
const reasons = ({ skipped }) => Object.fromEntries(skipped.map(({ name, why }) => [name, why.code ?? why]));

/** Each on a board of its own. */
const manyWins = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`${index}.evf`, evfOf(layoutOf(`*.*..${'.'.repeat(index)}`), won[1])]),
  );

async function library(store?, solver?) {
  const rig = await open({ store, ...(solver && { solver }) });
  const viewer = await rig.openProgress();
  const take = (files, options?) => viewer.importGames(offer(files), { source: 'replays', ...options });
  return { ...rig, viewer, take };
}

test('files and zips are imported once each, and every other file is named with its reason', async () => {
  const { take, viewer, records, history } = await library();
  const summary = await take({
    'won.evf': evfOf(...won),
    'all.zip': zipOf({
      'a/same.rmv': rmvOf(...won),
      'a/lost.rmv': rmvOf(...lost),
      'notes.txt': 'Dear diary',
      '__MACOSX/._x': 'x',
    }),
    'converted.rawvf': writeContent(read(evfOf(...won)), 'rawvf'),
    'board.txt': '*..\n...',
    'begun.rawvf': rawvfOf('*.*..', ['0 lc (24 8)', '0 lr (24 8)']),
    'broken.zip': 'PK',
  });
  expect([summary.added, reasons(summary)]).toEqual([
    2,
    {
      'all.zip/a/same.rmv': 'known',
      'all.zip/notes.txt': 'unknownFormat',
      'converted.rawvf': 'known',
      'board.txt': 'noMoves',
      'begun.rawvf': 'unfinished',
      'broken.zip': 'badZip',
    },
  ]);
  await viewer.judged();
  expect(viewer.getState()).toMatchObject({
    sources: { players: ['Ada'], batches: [{ source: 'replays', count: 2 }] },
    progress: { causes: { missedMine: 1 } },
  });
  expect(viewer.games(0, 9).map(({ date }) => date)).toEqual([PLAYED_AT, PLAYED_AT]);
  expect((await records()).boards).toMatchObject([{ played: 0, practice: 0, imported: 2, bestTimes: [] }]);
  expect((await history()).recent).toEqual([]);
});

test('a zip is held to its limits, whatever it says of itself', async () => {
  const { take } = await library();
  const bomb = { 'a.evf': Buffer.alloc(2 ** 20) };
  const summary = await take({
    'liar.zip': zipOf(bomb, { statedSize: 10 }),
    'large.zip': zipOf(bomb, { statedSize: 2 ** 25 }),
    'huge.zip': zipOf(bomb, { statedSize: 2 ** 31 }),
  });
  expect(reasons(summary)).toEqual({
    'liar.zip/a.evf': 'badZip',
    'large.zip/a.evf': 'tooLarge',
    'huge.zip': 'zipTooLarge',
  });
});

test('a cancelled import keeps what it has, and a failing store stops one', async () => {
  const { take, store, viewer } = await library();
  const cancel = new AbortController();
  const files = manyWins(200);
  const { added, stopped } = await take(files, { signal: cancel.signal, onProgress: () => cancel.abort() });
  expect([added > 0 && added < 200, stopped, viewer.getState().total]).toEqual([true, 'cancelled', added]);
  store.set = () => Promise.reject(new Error('full'));
  expect(await take(files)).toMatchObject({ added: 0, stopped: 'notStored' });
});

test('an import keeps every core busy, and takes the files in their order whichever answer comes first', async () => {
  // The first four questions wait for one another, and are answered last to first.
  const waiting = [];
  const solver = {
    coreCount: 4,
    async ask(...asked) {
      if (waiting.length < 4) {
        const turn = new Promise((resolve) => waiting.unshift(resolve));
        if (waiting.length === 4) for (const release of waiting) release();
        await turn;
      }
      return localSolver.ask(...asked);
    },
  };
  const { take } = await library(undefined, solver);
  const files = manyWins(150);
  const onProgress = vi.fn();
  const summary = await take({ 'twin.evf': files['0.evf'], ...files, 'again.zip': zipOf(files) }, { onProgress });
  expect([summary.added, summary.mended]).toEqual([150, 0]);
  expect(Object.keys(reasons(summary))).toEqual(['0.evf', ...Object.keys(files).map((name) => `again.zip/${name}`)]);
  expect(onProgress).toHaveBeenLastCalledWith(301, 301);
});

test('a file that ends its thread costs no other file', async () => {
  const solver = {
    async ask(question, ...rest) {
      const isFatal = question.name === 'readReplays' && question.args[0].some(({ name }) => name === '7.evf');
      return isFatal ? { failure: { name: 'Error', message: 'Out of memory' } } : localSolver.ask(question, ...rest);
    },
  };
  const summary = await (await library(undefined, solver)).take(manyWins(20));
  expect([summary.added, reasons(summary)]).toEqual([19, { '7.evf': 'unreadable' }]);
});

test('a solver that never answers stops the import, and no file is blamed', async () => {
  const solver = { ask: vi.fn(async () => ({ failure: { name: 'Error', message: 'No thread' } })) };
  const summary = await (await library(undefined, solver)).take(manyWins(200));
  expect(summary).toMatchObject({ added: 0, skipped: [], stopped: 'noSolver' });
  expect(solver.ask).toHaveBeenCalledTimes(2);
});

test('a hidden folder can be zipped and imported, without the hidden files in it', async () => {
  const zip = zipOf({ '.games/a.evf': evfOf(...won), '.games/.b.evf': 'x', '.games/.git/c': 'x', '.DS_Store': 'x' });
  expect(await (await library()).take({ 'all.zip': zip })).toMatchObject({ added: 1, skipped: [] });
});

test('the results are listed once, and then follow the games that either window adds', async () => {
  const { take, store, history } = await library(new MemoryStore());
  const other = await library(store);
  const keys = vi.spyOn(store, 'keys');
  await take({ 'a.evf': evfOf(...won) });
  await other.take({ 'b.evf': evfOf(...lost) });
  expect((await history()).boards).toMatchObject([{ imported: 2 }]);
  expect(keys).not.toHaveBeenCalledWith('result/');
});

test('a game of the player’s own is not added again from its file', async () => {
  const rig = await library();
  rig.playLayout(won[0]);
  win(rig);
  await rig.settled();
  const file = writeContent({ kind: 'game', game: rig.shareGame() }, 'rawvf');
  expect(reasons(await rig.take({ 'own.rawvf': file }))).toEqual({ 'own.rawvf': 'known' });
});

test('the library filters and sorts, and a batch goes whole, in another window too', async () => {
  const { take, viewer, store } = await library(new MemoryStore());
  const { batch } = await take({ 'a.evf': evfOf(...won) });
  await take({
    'b.rawvf': rawvfOf('*.*..', ['0 lc (24 8)', '0 lr (24 8)', '1 lc (8 8)', '1 lr (8 8)'], ['Player: =cmd()']),
  });
  await viewer.judged();
  const other = await open({ store });
  await other.records();
  function outcomes(filter) {
    viewer.setFilter(filter);
    return viewer.games(0, 9).map((game) => (game.won ? 'won' : game.cause));
  }
  expect([{}, { reversed: true }, { sort: 'seconds' }].map(outcomes)).toEqual([
    ['missedMine', 'won'],
    ['won', 'missedMine'],
    ['won', 'missedMine'],
  ]);
  expect([{ outcome: 'won' }, { player: 'Ada' }, { source: batch }, { to: '2021-12-31' }].map(outcomes)).toEqual(
    Array(4).fill(['won']),
  );
  expect([{ level: 'expert' }, { source: 'own' }, { cause: 'luck' }].map(outcomes)).toEqual([[], [], []]);
  expect(outcomes({ from: '2022-01-01' })).toEqual(['missedMine']);
  expect(viewer.csv()).toContain(`"'=cmd()"`);

  expect(await viewer.removeBatch(batch)).toBe(1);
  expect((await store.keys('')).filter((key) => /import-.*won/.test(key))).toEqual([]);
  expect((await other.records()).boards).toMatchObject([{ imported: 1 }]);
  expect((await take({ 'a.evf': evfOf(...won) })).added).toBe(1);
});

test('the pointer and the wasted clicks are kept across sessions, and in a backup', async () => {
  const first = await open({ board: '*.*...*', start: [0, 1] });
  first.actions.onRightClick(0, 0);
  first.point(1.5, 0.5);
  await first.wait(100);
  first.actions.onOpen(0, 0);
  await first.close();
  const second = await open({ store: first.store });
  await second.wait(100);
  second.point(4.5, 0.5);
  second.actions.onOpen(0, 4);
  const pieces = [];
  await second.exportBackup(async (text) => {
    for await (const piece of text) pieces.push(piece);
  });
  const third = await open();
  for (let time = 0; time < 2; time++) await third.importBackup(new Blob(pieces));
  const { game } = await third.openReplay((await third.history()).recent[0].id);
  expect(game.trace).toEqual({
    points: [
      [0, 24, 8],
      [200, 72, 8],
    ],
    wasted: [{ kind: 'open', row: 0, column: 0, time: 100, after: 2 }],
  });
});

/** An AVF of a game lost at the first click, stamped 22:00 on 1 February 2020. */
const avf = (name = 'Ada') =>
  avfOf(
    won[0],
    [
      [0, 3, 8, 8],
      [0, 5, 8, 8],
    ],
    { name, stamp: '[3|W5H1M2|1.2.2020.22:00:00:0000|1.22:00:00:0000|B2T0.00]' },
  );
const gamesIn = async (store) => (await library(store)).viewer.games(0, 9);

test('imports at once, and in any order, come to the same games', async () => {
  const files = { 'a.evf': evfOf(...won), 'b.rmv': rmvOf(...lost) };
  const [alone, shared, reversed] = [await library(), new MemoryStore(), await library()];
  await alone.take(files);
  const windows = await Promise.all([0, 3, 7].map((turns) => library(windowOn(shared, () => turns))));
  await Promise.all(windows.map(({ take }) => take(files)));
  await reversed.take(Object.fromEntries(Object.entries(files).reverse()));
  const entries = async (store) => (await store.list('')).filter(([key]) => key.includes('import-')).sort();
  expect(await entries(alone.store)).toHaveLength(6);
  for (const store of [shared, reversed.store]) expect(await entries(store)).toEqual(await entries(alone.store));
});

test.each(['moves/', 'trace/', 'result/'])(
  'a damaged entry in %s is mended by the replay, or a backup',
  async (prefix) => {
    const files = { 'a.evf': evfOf(...won) };
    const first = await library();
    await first.take(files);
    const backup = await exportOf(first);
    const [[key, text]] = await first.store.list(prefix);
    for (const offered of [files, { 'backup.json': backup }]) {
      await first.store.set(key, '');
      const { added } = await (await library(first.store)).take(offered);
      expect([added, JSON.parse(await first.store.get(key))]).toEqual([0, JSON.parse(text)]);
    }
  },
);

test('a game of one’s own takes the place of its imported copy', async () => {
  const [here, there] = [await library(), await library()];
  here.playLayout(won[0]);
  win(here);
  await there.take({ 'own.rawvf': writeContent({ kind: 'game', game: here.shareGame() }, 'rawvf') });
  await there.importBackup(await exportOf(here));
  expect((await there.records()).boards).toMatchObject([{ practice: 1, imported: 0 }]);
});

test('every game of a set is imported, and an empty zip says why it gave none', async () => {
  const { take } = await library();
  const summary = await take({ 'a.evfs': evfsOf([evfOf(...won), evfOf(...lost)]), 'none.zip': zipOf({}) });
  expect([summary.added, reasons(summary)]).toEqual([2, { 'none.zip': 'noFiles' }]);
});

test.each(['UTC', 'Asia/Shanghai', 'America/Los_Angeles'])(
  'a date without a zone keeps its hour in %s',
  async (zone) => {
    const { take, store } = await library();
    const undated = mvfOf(...won, { version: 0.96 });
    await take({ 'a.avf': avf(), 'b.zip': zipOf({ 'b.mvf': undated }, { time: [2005, 6, 7, 23, 30, 0] }) });
    vi.stubEnv('TZ', zone);
    onTestFinished(vi.unstubAllEnvs);
    expect((await gamesIn(store)).map(({ date }) => new Date(date).toLocaleString('sv'))).toEqual([
      '2020-02-01 22:00:00',
      '2005-06-07 23:30:00',
    ]);
  },
);

test('importing again corrects a name, in other windows too, and a chosen code page is not undone', async () => {
  const { take, store } = await library();
  const files = { 'a.avf': avf(Buffer.from([0xc8, 0xe2, 0xe0, 0xed])) };
  expect((await take(files)).players).toEqual(['Èâàí']);
  const other = await open({ store });
  await other.records();
  expect(await take(files, { encoding: 'windows-1251' })).toMatchObject({ added: 0, mended: 1, players: ['Иван'] });
  expect((await take(files)).mended).toBe(0);
  const [{ id, imported }] = (await other.openProgress()).games(0, 9);
  expect([imported.player, (await other.openReplay(id)).game.player]).toEqual(['Иван', 'Иван']);
});

test('other people’s games are in the library, and out of Progress until they are asked for', async () => {
  const { take, viewer } = await library();
  const counts = () => [viewer.getState().total, viewer.getState().progress.games];
  await take({ 'a.evf': evfOf(...won) });
  const { batch } = await take({ 'a.evf': evfOf(...won), 'b.evf': evfOf(...lost) }, { source: 'site', theirs: true });
  await viewer.judged();
  expect([counts(), viewer.getState().progress.avoidable]).toEqual([[2, 1], 0]);
  viewer.setFilter({ source: batch });
  expect([counts(), viewer.games(0, 1)[0].cause]).toEqual([[1, 1], 'missedMine']);
  viewer.setFilter({});
  expect([await viewer.reassignBatch(batch, false), counts()]).toEqual([1, [2, 2]]);
});

test.each([
  [{ mode: 0 }, 1, 'missedMine'],
  [{ mode: 1 }, 0, 'missedMine'],
  [{ isFair: false }, 0, 'missedMine'],
  [{ mode: 7 }, 0, undefined],
])('an assisted game is practice, and is not judged if its mines moved: %o', async (how, counted, cause) => {
  const { take, viewer, openReplay, settled } = await library();
  await take({ 'a.evf': evfOf(...lost, how) });
  await viewer.judged();
  const [game] = viewer.games(0, 1);
  const replay = await openReplay(game.id);
  await settled();
  const found = [viewer.getState().progress.boards[0].counted, game.cause, Boolean(replay.getState().review)];
  expect(found).toEqual([counted, cause, Boolean(cause)]);
});

test('someone else’s backup gives replays, and no record or unfinished game', async () => {
  const { take, records, unfinishedGames, viewer } = await library();
  await take({ 'friend.json': await exportOf(await played([win, null])) }, { theirs: true });
  expect([(await records()).boards, await unfinishedGames()]).toMatchObject([[{ played: 0, imported: 1 }], []]);
  expect(viewer.games(0, 9)).toMatchObject([{ won: true, imported: { theirs: true } }]);
  expect(viewer.games(0, 9)[0].imported.mode).toBeUndefined();
});

test('imports of one name are batches of their own, and only the same files change whose a game is', async () => {
  const { take, viewer } = await library();
  const whose = () =>
    viewer
      .getState()
      .sources.batches.map(({ theirs, count }) => [theirs, count])
      .sort();
  const mine = { 'all.zip': zipOf({ 'a.evf': evfOf(...won) }) };
  await take(mine);
  await take({ 'all.zip': zipOf({ 'a.evf': evfOf(...won), 'b.evf': evfOf(...lost) }) }, { theirs: true });
  expect(whose()).toEqual([
    [false, 1],
    [true, 1],
  ]);
  await take(mine, { theirs: true });
  expect(whose()).toEqual([
    [true, 1],
    [true, 1],
  ]);
});
