import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../src/index.ts';
import { MemoryStore } from '../../src/library/session.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { BOARD_A, layoutOf, pictureOf } from '../boards.ts';
import { at, flush, lose, open, playOn, realCells, win } from '../session/rig.ts';
import { allKeptBy, exportOf, windowOn } from './sharedStore.ts';

let seed = 0;

/** Opens Expert windows on one store. A deaf one hears nothing from the others, like a tab that is frozen. */
function desktop(store = new MemoryStore()) {
  return async ({ isDeaf = false } = {}) => {
    const way = Object.assign(windowOn(store), { isDeaf });
    const window = await open({ store: way, random: seededRandom(++seed), options: { settings: LEVELS.expert } });
    return { ...window, way };
  };
}

async function withMoves(opening, moveCount) {
  const window = await opening;
  playOn(window, moveCount);
  await flush();
  return window;
}

const movesOf = async (window) =>
  (await window.unfinishedGames()).map(({ moveCount }) => moveCount).sort((a, b) => a - b);
const resultsOf = async (window) =>
  (await window.history()).recent.reverse().map(({ won, ranked }) => ({ won, ranked }));

describe.each([
  ['that hear each other', false],
  ['that hear nothing', true],
])('two windows %s', (_, isDeaf) => {
  async function twoOnOneGame() {
    const openWindow = desktop();
    const a = await withMoves(openWindow({ isDeaf }), 1);
    return { openWindow, a, b: await openWindow({ isDeaf }) };
  }

  it('keep a paused game and a new one, whichever closes last', async () => {
    const { openWindow, a, b } = await twoOnOneGame();
    a.setPaused(true);
    b.actions.startNewGame();
    playOn(b, 2);
    for (const window of [b, a]) await window.close();
    expect(await movesOf(await openWindow())).toEqual([1, 2]);
  });

  it('keep the copy that is further on when the stale one closes last', async () => {
    const { openWindow, a, b } = await twoOnOneGame();
    playOn(b, 15);
    for (const window of [b, a]) await window.close();
    const next = await openWindow();
    expect([await movesOf(next), pictureOf(next.model), next.getState().ranked]).toEqual([
      [16],
      pictureOf(b.model),
      true,
    ]);
  });

  it('keep the game of one that has quit when the idle one starts anew', async () => {
    const { a, b } = await twoOnOneGame();
    playOn(a, 4);
    await a.close();
    b.actions.startNewGame();
    expect(await movesOf(b)).toEqual([5]);
  });

  it('cannot rewind a game by going back to a copy that the other set aside', async () => {
    const { a, b } = await twoOnOneGame();
    b.actions.startNewGame();
    await b.close();
    playOn(a, 5);
    await a.wait(9000);
    const picture = pictureOf(a.model);
    expect([await a.goBack(), pictureOf(a.model), a.getState().elapsed]).toEqual([false, picture, 9000]);
  });

  it('both show the end of a game that one of them ended, and count it once', async () => {
    const { a, b } = await twoOnOneGame();
    a.setHidden(true);
    lose(b);
    await flush();
    a.setHidden(false);
    await flush();
    expect(a.getState()).toMatchObject({ status: 'lost', notice: 'endedElsewhere' });
    expect([await resultsOf(a), await movesOf(a)]).toEqual([[{ won: false, ranked: true }], []]);
  });
});

describe('copies that part ways', () => {
  async function parted() {
    const openWindow = desktop();
    const a = await withMoves(openWindow({ isDeaf: true }), 1);
    const b = await openWindow({ isDeaf: true });
    const { row, column } = realCells(b.model).findLast(({ mined }) => mined);
    b.actions.onRightClick(row, column);
    playOn(a, 2);
    await flush();
    return { openWindow, a, b };
  }

  it('are both kept, as practice, and each can be resumed', async () => {
    const { openWindow, a, b } = await parted();
    const next = await openWindow();
    const pictures = [];
    for (const { id, ranked } of await next.unfinishedGames()) {
      await next.resume(id);
      pictures.push([pictureOf(next.model), ranked]);
    }
    expect(pictures.sort()).toEqual([a, b].map(({ model }) => [pictureOf(model), false]).sort());
  });

  it('set no record, and the win on show says so', async () => {
    const { a } = await parted();
    win(a);
    await flush();
    expect(a.getState()).toMatchObject({ ranked: false, result: { place: undefined } });
  });

  it('keep both losses, though one waited for a full store while the other was written', async () => {
    const { a, b } = await parted();
    a.way.isFull = true;
    for (const window of [a, b]) await flush(lose(window));
    a.way.isFull = false;
    await a.close();
    const { games } = await allKeptBy(b);
    expect(games.map(({ replay }) => replay.moves.length).sort()).toEqual([3, 4]);
  });
});

describe('a ranked game', () => {
  it('outlasts any number of links, and U brings it back', async () => {
    const openWindow = desktop();
    let window = await withMoves(openWindow(), 3);
    const picture = pictureOf(window.model);
    for (let link = 0; link < 30; link++) {
      if (link % 10 === 9) window = await window.close().then(() => openWindow());
      window.playLayout(layoutOf(BOARD_A), at(0, 1));
    }
    await window.goBack();
    expect([pictureOf(window.model), window.getState().ranked, await movesOf(window)]).toEqual([picture, true, [3]]);
  });

  it('is practice once a retry of it has been played, but not after a stray R', async () => {
    const window = await withMoves(desktop()(), 3);
    const rankedAfterRetry = async (moveCount) => {
      window.actions.retry();
      playOn(window, moveCount);
      await window.goBack();
      return window.getState().ranked;
    };
    expect([await rankedAfterRetry(0), await rankedAfterRetry(1)]).toEqual([true, false]);
  });

  it('comes back paused if it was paused, and otherwise running', async () => {
    const openWindow = desktop();
    let window = await withMoves(openWindow(), 1);
    const seen = [];
    for (const paused of [true, false]) {
      window.setPaused(paused);
      await window.close();
      window = await openWindow();
      await window.wait(2000);
      seen.push(window.getState());
    }
    expect(seen).toMatchObject([
      { paused: true, elapsed: 0 },
      { paused: false, elapsed: 2000 },
    ]);
  });
});

it('a shared game goes on from its clock, not from its last move', async () => {
  const window = await withMoves(desktop()(), 1);
  await window.wait(6000);
  playOn(window);
  await window.wait(5000);
  const other = await open();
  other.playGame(JSON.parse(JSON.stringify(window.shareGame())));
  expect(other.getState().elapsed).toBe(11_000);
});

it('keeps any number of unfinished games', async () => {
  const window = await desktop()();
  for (let game = 0; game < 30; game++) {
    window.actions.startNewGame();
    await withMoves(window, 1);
    await window.wait(10_000);
  }
  expect(await movesOf(window)).toEqual(Array(30).fill(1));
});

describe('a restart', () => {
  const restartsOf = async (window) => (await window.records()).boards[0].restarts;

  it('is counted, leaves nothing in the store, and is neither listed nor announced', async () => {
    const window = await withMoves(desktop()(), 1);
    await flush(lose(window));
    for (let game = 0; game < 3; game++) {
      window.actions.startNewGame();
      playOn(window, 9);
      window.point(1, 1);
      await window.wait(9999);
      for (const paused of [true, false]) window.setPaused(paused);
    }
    window.actions.startNewGame();
    expect([await movesOf(window), window.getState().notice, await restartsOf(window)]).toEqual([[], undefined, 3]);
    expect([await window.store.keys('open/'), await window.store.keys('trace/')]).toEqual([[], []]);
    const elsewhere = await open();
    for (let time = 0; time < 2; time++) await elsewhere.importBackup(await exportOf(window));
    expect(await restartsOf(elsewhere)).toBe(3);
  });

  it('can be gone back to, and is then a game like any other', async () => {
    const window = await withMoves(desktop()(), 2);
    const picture = pictureOf(window.model);
    for (let time = 0; time < 2; time++) window.actions.startNewGame();
    expect([await window.goBack(), pictureOf(window.model), await movesOf(window)]).toEqual([true, picture, [2]]);
    await flush(lose(window));
    expect([await resultsOf(window), await restartsOf(window)]).toEqual([[{ won: false, ranked: true }], 0]);
  });

  it.each([
    ['ten moves', (window) => playOn(window, 10)],
    ['ten seconds', (window) => window.wait(10_000, playOn(window))],
    ['the daily board', (window) => window.playDaily().then(window.start)],
  ])('is not what New game is after %s', async (_, play) => {
    const window = await desktop()();
    await play(window);
    window.actions.startNewGame();
    expect([(await movesOf(window)).length, window.getState().notice]).toEqual([1, 'setAside']);
  });
});

it('a game that is given up is a loss, and leaves every board', async () => {
  const openWindow = desktop();
  const first = await withMoves(openWindow(), 3);
  const second = await openWindow();
  const closed = await openWindow();
  await closed.close();
  const [{ id }] = await first.unfinishedGames();
  await flush(await first.giveUp(id));
  const next = await openWindow();
  expect([first, second, next].map(({ model }) => model.status)).toEqual(['ready', 'ready', 'ready']);
  expect([await movesOf(next), (await next.history()).recent]).toMatchObject([
    [],
    [{ won: false, ranked: true, gaveUp: true }],
  ]);
  expect([second.getState().notice, (await next.records()).boards[0].played]).toEqual([undefined, 1]);
  await expect(first.giveUp(id)).rejects.toThrow(RangeError);
});

it('streaks go by the order of play, whatever the clock says', async () => {
  let time = 1e12;
  const window = await open({ today: () => time });
  for (const [end, change] of [
    [win, 60_000],
    [win, -3_600_000],
    [lose, 0],
  ]) {
    window.actions.startNewGame();
    playOn(window);
    await flush(end(window));
    time += change;
  }
  expect((await window.records()).boards).toMatchObject([{ currentStreak: 0, bestStreak: 2 }]);
});

it('a win by the first click alone sets no record', async () => {
  const window = await open({ options: { settings: { rowCount: 9, columnCount: 9, mineCount: 80 } } });
  await flush(window.actions.onOpen(4, 4));
  expect(window.getState().result).toMatchObject({ outcome: 'won', place: undefined });
  expect((await window.records()).boards).toMatchObject([{ won: 1, bestTimes: [] }]);
});

it('a damaged result is worked out again from its moves', async () => {
  const store = new MemoryStore();
  const window = await withMoves(open({ store }), 1);
  await window.wait(2000);
  await flush(win(window));
  window.actions.startNewGame();
  await window.close();
  const [[key, text]] = await store.list('result/');
  for (const damage of [() => store.set(key, ''), () => store.delete(key)]) {
    await damage();
    expect(await resultsOf(await open({ store }))).toEqual([{ won: true, ranked: true }]);
    expect(JSON.parse(await store.get(key))).toEqual(JSON.parse(text));
  }
});

it('nothing is deleted before what replaces it is on the disk', async () => {
  const store = new MemoryStore();
  const unflushed = new Set();
  const deletedEarly = [];
  const way = {
    ...windowOn(store),
    set: (key, text) => store.set(key, text, /^(open|moves|result)/.test(key) && unflushed.add(key)),
    flush: async (keys) => keys.map((key) => unflushed.delete(key)),
    async delete(key) {
      await store.delete(key);
      const left = [...(await store.keys('open/')), ...(await store.keys('moves/'))];
      if (left.every((each) => unflushed.has(each))) deletedEarly.push(key);
    },
  };
  const window = await withMoves(open({ store: way, options: { settings: LEVELS.expert } }), 1);
  await withMoves(window, 1);
  await flush(lose(window));
  expect([deletedEarly, await store.keys('open/')]).toEqual([[], []]);
});

describe('a store that is full for a while', () => {
  it('keeps what it had, whatever the window does meanwhile', async () => {
    const openWindow = desktop();
    const window = await withMoves(openWindow(), 3);
    window.way.isFull = true;
    for (let move = 0; move < 30; move++) {
      void window.unfinishedGames();
      for (let turn = 0; turn < move; turn++) await undefined;
      playOn(window);
    }
    await flush();
    window.way.kill();
    expect(await movesOf(await openWindow())).toEqual([3]);
  });

  it('is given all that waited, and its warning goes', async () => {
    const openWindow = desktop();
    const window = await openWindow();
    window.way.isFull = true;
    playOn(window);
    lose(window);
    window.actions.startNewGame();
    await withMoves(window, 2);
    expect(window.getState().faults).toMatchObject([{ fault: 'cannotSave' }]);
    window.way.isFull = false;
    await withMoves(window, 1);
    window.way.kill();
    const next = await openWindow();
    expect([window.getState().faults, await movesOf(next), await resultsOf(next)]).toEqual([
      [],
      [3],
      [{ won: false, ranked: true }],
    ]);
  });
});

it('the store is asked to persist at the first finished game, and not before', async () => {
  let requests = 0;
  const store = Object.assign(new MemoryStore(), {
    persist: async () => requests++,
    isPersistent: async () => requests > 0,
  });
  const window = await withMoves(open({ store, options: { settings: LEVELS.expert } }), 1);
  const before = (await window.history()).isPersistent;
  await flush(lose(window));
  expect([before, (await window.history()).isPersistent]).toEqual([false, true]);
});

it('a second new game leaves the way back on show, and one after going back is of that game’s level', async () => {
  const { actions, model, getState, goBack, session } = await open();
  actions.startNewGame(LEVELS.expert);
  playOn(session, 10);
  actions.startNewGame(LEVELS.beginner);
  actions.startNewGame();
  expect(getState().notice).toBe('setAside');
  await goBack();
  actions.startNewGame();
  expect(model.mineCount).toBe(99);
});
