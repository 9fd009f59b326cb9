// The options for those who play for time: counters, aids, ranges of 3BV and the ghost.
import { describe, expect, test } from 'vitest';
import { isFinishedNumber } from '../../src/features/aids/aids.ts';
import { ghostAt, splitsOf } from '../../src/features/ghost/race.ts';
import { measureGame } from '../../src/history/figures.ts';
import { MemoryStore } from '../../src/library/session.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { writeBoard } from '../../src/storage/board.ts';
import { CheckedStore } from '../../src/storage/CheckedStore.ts';
import { pictureOf } from '../boards.ts';
import { at, lose, open, playOn, realCells } from '../session/rig.ts';

describe('the counters', () => {
  /** A ranked game in progress, and its twin, in which the mines that touch no open cell are elsewhere. */
  async function twins(seed) {
    const rig = await open({ random: seededRandom(seed), options: { settings: LEVELS.intermediate } });
    rig.actions.onOpen(8, 8);
    await rig.wait(1234);
    playOn(rig, seed);
    const isUnseen = ({ row, column, state }) =>
      state !== 'opened' && rig.model.getCellNeighbours(row, column).every((other) => other.state !== 'opened');
    const cells = realCells(rig.model);
    const unseen = cells.filter(isUnseen);
    const seen = cells.filter((cell) => cell.mined && !isUnseen(cell));
    const moved = [...seen, ...unseen.slice(seen.length - rig.model.mineCount)];
    const game = { ...rig.shareGame(), ranked: true };
    return [game, { ...game, mines: moved.map(({ row, column }) => at(row, column)) }];
  }

  async function resumed(game) {
    const store = new MemoryStore();
    await writeBoard(new CheckedStore(store, {}), game, false);
    return open({ store, options: { counters: true, flagByNumber: true, dimsFinished: true } });
  }

  function shownBy({ model, getState, counters, ghost }) {
    const dimmed = model.getRows().flatMap((line) => line.map((cell) => isFinishedNumber(cell, model)));
    return { picture: pictureOf(model), dimmed, state: getState(), counters: counters(), ghost: ghost() };
  }

  test.each([1, 2, 3, 5, 8, 13])('two ranked games that look alike show the same, after %i moves', async (seed) => {
    const games = await twins(seed);
    expect(measureGame(games[0]).bbbv).not.toBe(measureGame(games[1]).bbbv);
    const shown = [];
    for (const game of games) shown.push(shownBy(await resumed(game)));
    expect(shown[0].state).toMatchObject({ ranked: true, status: 'playing' });
    expect(shown[1]).toEqual(shown[0]);
  });

  test('count clicks by kind, and show the 3BV once the game is practice, or over', async () => {
    const rig = await open({ options: { settings: LEVELS.intermediate } });
    rig.actions.onOpen(8, 8);
    rig.actions.onRightClick(8, 8);
    await rig.wait(500);
    expect(rig.counters()).toEqual({ time: 500, left: 1, right: 1, chord: 0, clicksPerSecond: 4 });
    lose(rig);
    const { bbbv } = measureGame(rig.shareGame());
    expect(rig.counters()).toMatchObject({ bbbv, solvedBbbv: 1, speed: 2 });
    rig.takeBack();
    expect([rig.getState().status, rig.counters().bbbv]).toEqual(['playing', bbbv]);
  });
});

describe('a click on a number', () => {
  test('flags its neighbours if they must all be mines, with a click counted for each', async () => {
    const { actions, model, counters } = await open({
      board: '..*. ..*. ..*.',
      start: [0, 0],
      options: { flagByNumber: true },
    });
    actions.onRightClick(0, 2);
    actions.onRightClick(0, 2);
    expect(isFinishedNumber(at(1, 1), model)).toBe(false);
    actions.onLeftClick(1, 1);
    expect([pictureOf(model), counters().right]).toEqual(['.2F# .3F# .2F#', 6]);
    expect(isFinishedNumber(at(1, 1), model)).toBe(true);
  });

  test.each([
    ['..* ..# ..*', true],
    ['..*. ..*. ..*.', false],
  ])('flags nothing on %s when the option is %s', async (board, flagByNumber) => {
    const { actions, model } = await open({ board, start: [0, 0], options: { flagByNumber } });
    actions.onLeftClick(1, 1);
    expect(pictureOf(model)).toMatch(/^[^F]*#$/);
  });
});

describe('a range of 3BV', () => {
  test.each([
    ['beginner', 2, 3],
    ['intermediate', 60, 60],
    ['expert', 100, 110],
    ['expert', 240, 250],
  ])('%s boards from %i to %i are dealt, as practice', async (level, least, most) => {
    const rig = await open({ options: { settings: LEVELS[level] } });
    rig.setOptions({ bbbvRange: { least, most } });
    rig.actions.onOpen(4, 4);
    expect(rig.getState()).toMatchObject({ ranked: false, status: 'playing', outOfReach: undefined });
    const { bbbv } = measureGame(rig.shareGame());
    expect(Math.min(Math.max(bbbv, least), most)).toBe(bbbv);
  });

  test('one that is out of reach is refused, with the nearest that was found, until it is taken off', async () => {
    const rig = await open({ options: { bbbvRange: { least: 80, most: 90 } } });
    rig.actions.onOpen(4, 4);
    expect(rig.getState()).toMatchObject({ status: 'ready', outOfReach: { least: 80, most: 90 } });
    expect(rig.getState().outOfReach.nearest).toBeLessThan(72);
    rig.setOptions({ bbbvRange: undefined });
    rig.actions.onOpen(4, 4);
    expect(rig.getState()).toMatchObject({ status: 'playing', ranked: true, outOfReach: undefined });
  });
});

describe('the ghost', () => {
  /** Opens the other four safe cells of the board, after so many seconds each. */
  async function finish({ actions, wait, settled }, seconds) {
    for (const [index, taken] of seconds.entries()) {
      await wait(taken * 1000);
      actions.onOpen(0, 2 * index + 2);
    }
    await settled();
  }
  const BOARD = { board: '.*.*.*.*.', start: [0, 0] };

  test('of a replay shows its progress, opens nothing, and the review says where time was gained', async () => {
    const rig = await open(BOARD);
    await finish(rig, [2, 2, 2, 2]);
    rig.race(rig.shareGame());
    expect(rig.getState()).toMatchObject({ status: 'ready', ranked: false, safeStart: at(0, 0) });
    expect([0, 3999, 4000, 9000].map((time) => ghostAt(rig.ghost(), time).share)).toEqual([0.2, 0.4, 0.6, 1]);
    rig.actions.onOpen(0, 0);
    await finish(rig, [1, 2, 5, 2]);
    const splits = splitsOf((await rig.openReplay()).game).filter(({ gain }) => gain !== 0);
    expect(splits.map(({ gain }) => gain)).toEqual([1, -3]);
  });

  test('of a retry is the best attempt so far, if the option is on, and outlasts the session', async () => {
    const rig = await open(BOARD);
    await finish(rig, [2, 2, 2, 2]);
    rig.actions.retry();
    expect(rig.ghost()).toBeUndefined();
    rig.setOptions({ racesRetries: true });
    const bests = [];
    for (const seconds of [3, 4, 1]) {
      rig.actions.onOpen(0, 0);
      await finish(rig, Array(4).fill(seconds));
      rig.actions.retry();
      bests.push(rig.ghost().marks.at(-1).time);
    }
    expect(bests).toEqual([12_000, 12_000, 4000]);
    rig.actions.onOpen(0, 0);
    await rig.close();
    expect((await open({ store: rig.store })).ghost().marks.at(-1).time).toBe(4000);
  });
});
