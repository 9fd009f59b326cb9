import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../src/index.ts';
import { MemoryStore, MOST_UNFINISHED } from '../../src/library/session.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { BOARD_A, layoutOf, pictureOf } from '../boards.ts';
import { at, flush, lose, open, playOn, realCells, win } from '../session/rig.ts';
import { allKeptBy, windowOn } from './sharedStore.ts';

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

it('past the limit the game with the fewest moves goes, but none that is open', async () => {
  const openWindow = desktop();
  await withMoves(openWindow(), 1);
  const window = await openWindow();
  for (const moveCount of [2, ...Array(MOST_UNFINISHED - 2).fill(3), 1]) {
    window.actions.startNewGame();
    await withMoves(window, moveCount);
  }
  expect(await movesOf(window)).toEqual([1, 1, ...Array(MOST_UNFINISHED - 2).fill(3)]);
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
  playOn(session);
  actions.startNewGame(LEVELS.beginner);
  actions.startNewGame();
  expect(getState().notice).toBe('setAside');
  await goBack();
  actions.startNewGame();
  expect(model.mineCount).toBe(99);
});
