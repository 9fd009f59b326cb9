import { expect, test } from 'vitest';
import { writeContent } from '../../src/library/formats.ts';
import { MemoryStore } from '../../src/library/session.ts';
import { layoutOf } from '../boards.ts';
import { rawvfOf, read } from '../formats/files.ts';
import { eventsOf, evfOf, PLAYED_AT, rmvOf, zipOf } from '../formats/replayFiles.ts';
import { open, win } from '../session/rig.ts';

const openAt = (column, time) => ({ kind: 'open', row: 0, column, time });
const won = [layoutOf('*.*..'), eventsOf({ moves: [openAt(1, 0), openAt(4, 3000)] })];
const lost = [layoutOf('*.*..'), eventsOf({ moves: [openAt(1, 0), openAt(0, 1000)] })];
const offer = (files) => Object.entries(files).map(([name, bytes]) => ({ name, open: async () => new Blob([bytes]) }));
const reasons = ({ skipped }) => Object.fromEntries(skipped.map(({ name, why }) => [name, why.code ?? why]));

async function library(store?) {
  const rig = await open({ store });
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
  const { take, store } = await library();
  const [cancel, files] = [new AbortController(), { 'a.evf': evfOf(...won), 'b.evf': evfOf(...lost) }];
  expect(await take(files, { signal: cancel.signal, onProgress: () => cancel.abort() })).toMatchObject({
    added: 1,
    stopped: 'cancelled',
  });
  store.set = () => Promise.reject(new Error('full'));
  expect(await take(files)).toMatchObject({ added: 0, stopped: 'notStored' });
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
  expect((await store.keys('')).filter((key) => key.includes(batch))).toEqual([]);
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
