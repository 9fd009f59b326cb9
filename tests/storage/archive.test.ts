import { describe, expect, it } from 'vitest';
import { offerCombo, readBestCombo } from '../../src/cascade/stored.ts';
import { exportBackup, importBackup } from '../../src/features/backup/backup.ts';
import { bestTimes, groupByBoard, statisticsOf } from '../../src/history/results.ts';
import { MemoryStore } from '../../src/storage/Store.ts';
import { openSafeCells, pictureOf } from '../boards.ts';
import { openGame, settle } from '../history/rig.ts';
import { storeContract } from './storeContract.ts';

const PUZZLE = { rowCount: 10, columnCount: 10, colourCount: 6 };
const keptOf = (openGames) => ({ openGames, store: openGames.store, archive: openGames.archive });
const imported = (games, text) => importBackup(keptOf(games), new Blob([text]), Date.now());
async function exported(games) {
  let text = '';
  await exportBackup(keptOf(games), 0, async (pieces) => {
    for await (const piece of pieces) text += piece;
  });
  return text;
}
const timesIn = async (archive) => bestTimes(await archive.results()).map(({ rank, time }) => [rank, time]);

it.each(Object.entries(storeContract))('MemoryStore %s', async (_, check) => {
  const [found, wanted] = await check(new MemoryStore());
  expect(found).toEqual(wanted);
});

describe('records', () => {
  it('are not set by a loss or by practice', async () => {
    const { archive, finish, model, places } = await openGame();
    await finish('won', 40_000);
    await finish('lost', 1000);
    model.retry();
    openSafeCells(model);
    await settle();
    expect([await timesIn(archive), places]).toEqual([[[1, 40_000]], [1, undefined, undefined]]);
    expect(statisticsOf(await archive.results())).toEqual({
      played: 2,
      won: 1,
      currentStreak: 0,
      bestStreak: 1,
      practice: 1,
      daily: 0,
      challenges: 0,
      imported: 0,
    });
  });

  it('share a rank when equal to the hundredth, and keep the earlier one at the cut', async () => {
    const { archive, finish, places } = await openGame();
    for (const time of [1009, 1001, 2000, 3000, 4000, 5000, 6000, 7000, 8000, 9009, 9000]) await finish('won', time);
    expect(places).toEqual([1, 1, 3, 4, 5, 6, 7, 8, 9, 10, undefined]);
    expect((await timesIn(archive)).at(-1)).toEqual([10, 9009]);
  });

  it('are kept apart for no-guess boards', async () => {
    const { archive, finish, model, recorder, places, wait } = await openGame();
    await finish('won', 1000);
    model.startGame(5, 5, 2);
    recorder.setSafeStart({ row: 1, column: 0 });
    model.openCell(1, 0);
    wait(9000);
    openSafeCells(model);
    await settle();
    expect([places, groupByBoard(await archive.results()).map(([{ kind }]) => kind)]).toEqual([
      [1, 1],
      ['ordinary', 'no-guess'],
    ]);
  });

  it('keep their replays, and so does every other game', async () => {
    const { archive, finish } = await openGame();
    await finish('won', 1000);
    for (let game = 0; game < 60; game++) await finish('lost', 10);
    const replays = await Promise.all((await archive.results()).map(({ id }) => archive.replay(id)));
    expect(replays.map(({ elapsed }) => elapsed)).toEqual([1000, ...Array(60).fill(10)]);
  });

  it('count once a result whose file was copied under another name', async () => {
    const { finish, raw } = await openGame();
    await finish('won', 1000);
    const [[key, text]] = await raw.list('result/');
    await raw.set(`${key} (1)`, text);
    expect(await timesIn((await openGame(raw)).archive)).toEqual([[1, 1000]]);
  });
});

it('a long history is read through its digest, with later games, and without it if it is damaged', async () => {
  const { archive, finish, raw } = await openGame();
  await finish('won', 1000);
  const [first] = await archive.results();
  for (let copy = 0; copy < 250; copy++)
    await raw.set(`result/copy-${copy}`, JSON.stringify({ ...first, id: `copy-${copy}` }));
  await finish('lost', 10);
  await archive.results();
  await finish('won', 500);
  const results = await archive.results();
  expect([results.length, JSON.parse(await raw.get('digest')).results.length, results.at(-1).time]).toEqual([
    253, 252, 500,
  ]);
  await raw.set('digest', '{');
  const again = await openGame(raw);
  expect([await again.archive.results(), again.faults]).toEqual([results, ['damaged']]);
});

describe('two copies', () => {
  async function twoOnOneGame() {
    const first = await openGame();
    first.model.openCell(1, 0);
    await settle();
    return [first, await openGame(first.raw)];
  }

  it('lose neither result when they finish at once', async () => {
    const first = await openGame();
    const second = await openGame(first.raw);
    await Promise.all([first.finish('won', 2000), second.finish('won', 1000)]);
    expect(await timesIn(first.archive)).toEqual([
      [1, 1000],
      [2, 2000],
    ]);
  });

  it('record one win once, though both finish it and a third reopens it', async () => {
    const copies = await twoOnOneGame();
    for (const { model } of copies) openSafeCells(model);
    await settle();
    const { archive } = await openGame(copies[0].raw);
    await settle();
    expect(await archive.results()).toHaveLength(1);
  });

  it('catch up on the moves and the help of the other, in a game that they share', async () => {
    const [first, second] = await twoOnOneGame();
    second.recorder.markPractice();
    await settle();
    expect(first.recorder.facts.ranked).toBe(false);
    second.model.nextCellMark(0, 0);
    await settle();
    expect([pictureOf(first.model), await first.goBack()]).toEqual([pictureOf(second.model), false]);
  });

  it('keep the other’s own game when they save', async () => {
    const [first, second] = await twoOnOneGame();
    first.recorder.pause();
    second.model.startGame(5, 5, 2);
    second.model.openCell(0, 1);
    first.recorder.resume();
    await first.goBack();
    expect(pictureOf(first.model)).toBe(pictureOf(second.model));
  });

  it('keep a win as practice when the other has already lost that game', async () => {
    const [first, second] = await twoOnOneGame();
    // Too quickly for the second to have heard.
    first.model.openCell(0, 0);
    openSafeCells(second.model);
    await settle();
    expect(await first.archive.results()).toMatchObject([{ won: false }, { won: true, ranked: false }]);
  });
});

describe('faults', () => {
  it.each([
    ['full', ['set']],
    ['refused', ['get', 'set', 'delete', 'list', 'keys']],
  ])('a %s store is reported once, and play goes on', async (_, calls) => {
    const raw = new MemoryStore();
    for (const call of calls) raw[call] = () => Promise.reject(new Error('no'));
    const { finish, faults, places, games } = await openGame(raw);
    await finish('won', 2000);
    await finish('won', 1000);
    expect([faults, places]).toEqual([['cannotSave'], [1, 1]]);
    expect(JSON.parse(await exported(games)).games).toHaveLength(2);
  });

  it('a win that was saved but not yet recorded is recorded at the next start', async () => {
    const { finish, raw } = await openGame();
    await finish('won', 2000);
    await raw.delete((await raw.keys('result/'))[0]);
    const { archive } = await openGame(raw);
    await settle();
    expect(await timesIn(archive)).toEqual([[1, 2000]]);
  });

  it.each([
    ['cut short', (text) => text.slice(0, 40)],
    ['null', () => 'null'],
    ['a mine off the board', (text) => text.replace('"mines":"#%"', '"mines":"#O"')],
    ['a wrong mine count', (text) => text.replace('"mineCount":2', '"mineCount":3')],
    ['a huge board', (text) => text.replace('"rowCount":5', '"rowCount":1000000000')],
    ['time running backwards', (text) => text.replace('"elapsed":2000', '"elapsed":1')],
  ])('a saved game with %s is set aside, and the rest loads', async (_, damage) => {
    const { finish, raw } = await openGame();
    await finish('won', 2000);
    const damaged = damage(await raw.get('board'));
    await raw.set('board', damaged);
    const { faults, model, archive } = await openGame(raw);
    model.openCell(1, 0);
    expect([faults, model.status, await timesIn(archive)]).toEqual([['damaged'], 'playing', [[1, 2000]]]);
    expect((await raw.list('damaged/')).map(([, text]) => text)).toEqual([damaged]);
  });

  it('a damaged entry stays where it is when it cannot be set aside', async () => {
    const raw = new MemoryStore();
    await raw.set('board', '{');
    const set = raw.set.bind(raw);
    raw.set = (key, text) => (key.startsWith('damaged/') ? Promise.reject(new Error('full')) : set(key, text));
    await (await openGame(raw)).finish('won', 1000);
    expect(await raw.get('board')).toBe('{');
  });

  it('entries from a newer version are left untouched', async () => {
    const raw = new MemoryStore();
    const keys = ['board', 'game', 'previous-game', 'open/future.a.1', 'result/future'];
    for (const key of keys) await raw.set(key, '{"version":3}');
    const { finish, faults, archive, model } = await openGame(raw);
    model.openCell(1, 0);
    await finish('won', 1000);
    expect([faults, await timesIn(archive)]).toEqual([['newer'], [[1, 1000]]]);
    expect(await Promise.all(keys.map((key) => raw.get(key)))).toEqual(Array(5).fill('{"version":3}'));
  });
});

describe('a backup', () => {
  async function backup() {
    const { finish, store, model, games } = await openGame();
    await finish('won', 3000);
    await finish('lost', 500);
    await offerCombo(store, PUZZLE, 7);
    model.startGame(5, 5, 2);
    model.openCell(0, 1);
    return exported(games);
  }

  it('merges, and adds nothing the second time', async () => {
    const [text, { finish, store, games, archive, raw, goBack, model }] = [await backup(), await openGame()];
    await finish('won', 4000);
    expect(await imported(games, text)).toEqual({ added: 2, unfinished: 1, mended: 0, isWhole: true });
    const once = await raw.list('');
    expect(await imported(games, `\uFEFF${text}`)).toMatchObject({ added: 0, unfinished: 0 });
    expect(await raw.list('')).toEqual(once);
    expect([await timesIn(archive), await readBestCombo(store, PUZZLE)]).toEqual([
      [
        [1, 3000],
        [2, 4000],
      ],
      7,
    ]);
    await goBack();
    expect(pictureOf(model)).toMatch(/^#2### #/);
  });

  it.each([
    [(text) => text.slice(0, -20), { fault: 'notJson' }],
    [(text) => text.replace('"version":2', '"version":3'), { fault: 'newer' }],
    [() => '{"name":"other"}', { fault: 'damaged', where: 'format' }],
    [
      (text) => text.replace('"time":500,"bbbv"', '"time":-1,"bbbv"'),
      { fault: 'damaged', where: 'games.1.result.time' },
    ],
    [(text) => text.replace(/"id":"[^"]*-won"/, '"id":"../<b>"'), { fault: 'damaged', where: 'games.0.result.id' }],
  ])('changes nothing when it is bad, and names the cause (%#)', async (damage, problem) => {
    const [text, { games, raw }] = [await backup(), await openGame()];
    expect([await imported(games, damage(text)), await raw.list('')]).toEqual([problem, []]);
  });
});
