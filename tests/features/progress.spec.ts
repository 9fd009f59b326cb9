import { describe, expect, test } from 'vitest';
import { trendOf } from '../../src/features/progress/trends.ts';
import { diagnose } from '../../src/features/progress/weakness.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { layoutOf } from '../boards.ts';
import { at, flush, heldSolver, lose, open, win } from '../session/rig.ts';
import { DENSE, PLAYERS, playGames } from './players.ts';

async function progressOf(session) {
  const viewer = await session.openProgress();
  await viewer.judged();
  return viewer.getState().progress;
}

async function after(player, count, settings = DENSE) {
  const clock = { time: 0 };
  const rig = await open({ now: () => clock.time });
  await playGames(rig, clock, PLAYERS[player], count, settings);
  return { ...rig, clock };
}

test.each([
  ['missesOneTwo', '1-2'],
  ['missesOneOne', '1-1'],
  ['slowAtOneTwo', '1-2'],
  ['slowAtReduced', 'reduced'],
  ['guessesBadly', 'guessing'],
  ['chordsOnWrongFlags', 'flags'],
  ['sound', null],
])(
  'after 30 games of a player who %s, the weakness is %s',
  async (player, weakness) => {
    const progress = await progressOf((await after(player, 30)).session);
    expect(progress).toMatchObject({ games: 30, assessed: 30, enough: true, weakness });
    if (player === 'sound') expect(progress.causes.luck).toBeGreaterThan(progress.avoidable);
  },
  30_000,
);

test('a mistake that is a habit is named though it loses under a quarter of the games, and a slip is not', () => {
  const games = Array(30).fill({ steps: [] });
  const named = (topic, times, avoidable) =>
    diagnose(games, { games: 30, avoidable, kinds: [{ topic, times, price: 12 }] }, undefined).topic;
  expect([named('1-2', 5, 4), named('1-2', 3, 4), named('1-2', 5, 0), named('all-mines', 5, 4)]).toEqual([
    '1-2',
    null,
    null,
    null,
  ]);
});

test('a drilled weakness is followed in the games since', async () => {
  const rig = await after('guessesBadly', 15);
  await rig.wait(1000);
  const drill = await rig.openDrill('guessing');
  for (let answer = 0; answer < 5; answer++) {
    drill.giveUp();
    drill.next();
  }
  drill.close();
  await rig.wait(1000);
  expect((await progressOf(rig.session)).drillEffects).toMatchObject([{ topic: 'guessing', gamesMissing: 10 }]);
  await playGames(rig, rig.clock, PLAYERS.sound, 12, DENSE);
  const [effect] = (await progressOf(rig.session)).drillEffects;
  expect(effect).toMatchObject({ unit: 'games', gamesMissing: 0 });
  expect(effect.since).toBeLessThan(effect.before / 3);
});

test('each moment that Train leads to is in the review of its game', async () => {
  const rig = await after('slowAtOneTwo', 8);
  const [{ moments }] = (await progressOf(rig.session)).boards;
  const ofMoves = moments.filter(({ move }) => move !== undefined);
  expect(ofMoves.length).toBeGreaterThan(3);
  for (const { id, move, part } of ofMoves) {
    const replay = await rig.openReplay(id);
    await expect.poll(() => replay.getState().account?.moments).toContainEqual(expect.objectContaining({ move, part }));
    replay.close();
  }
}, 30_000);

test('imported wins count towards the times of a trend, and not towards its win rate', () => {
  const game = { date: 0, time: 9000, bbbv: 9, solvedBbbv: 9, clicks: 9 };
  const imported = { ...game, won: true, imported: { batch: 'a', source: 'a.zip' } };
  expect(trendOf([imported], 0).thisWeek).toMatchObject({ games: 1, winRate: undefined, seconds: 9 });
  expect(trendOf([imported, { ...game, won: false }], 0).thisWeek).toMatchObject({ games: 2, winRate: 0 });
});

test('a guess in the first two seconds is no mistake, and a game lost to one is left out', async () => {
  const rig = await open();
  for (const milliseconds of [400, 2400]) {
    rig.playLayout(layoutOf('#*#* #### ##*# ####'), at(0, 0));
    await rig.wait(milliseconds);
    rig.actions.onOpen(0, 1);
    await rig.settled();
  }
  expect(await progressOf(rig.session)).toMatchObject({ games: 2, lost: { games: 1, losses: 1 } });
});

test('with few games it names nothing and draws no trend', async () => {
  const { boards, ...progress } = await progressOf((await after('guessesBadly', 5)).session);
  expect(progress).toMatchObject({ games: 5, enough: false, weakness: null });
  expect(boards).toMatchObject([{ level: null, counted: 5, points: [] }]);
});

test('the trend and the two weeks follow the results', async () => {
  const rig = await open();
  async function play(end, seconds) {
    rig.actions.startNewGame(LEVELS.intermediate);
    rig.actions.onOpen(3, 3);
    await rig.wait(seconds * 1000);
    end(rig);
    await rig.settled();
  }
  for (let game = 0; game < 10; game++) await play(game % 2 ? win : lose, 8);
  await rig.wait(8 * 86_400_000);
  for (let game = 0; game < 2; game++) await play(win, 4);
  const [board] = (await progressOf(rig.session)).boards;
  expect(board.lastWeek).toMatchObject({ games: 10, winRate: 0.5, seconds: 8 });
  expect(board.thisWeek).toMatchObject({ games: 2, winRate: 1, seconds: 4 });
  expect(board.points.map(({ game, winRate }) => [game, winRate])).toEqual([
    [10, 0.5],
    [11, 6 / 11],
    [12, 7 / 12],
  ]);
}, 30_000);

describe('judging', () => {
  async function withALoss() {
    const { questions, solver } = heldSolver();
    const rig = await open({ board: '.*..*', start: [0, 0], solver });
    rig.actions.onOpen(0, 1);
    const viewer = await rig.openProgress();
    await flush();
    return { ...rig, viewer, questions };
  }

  test('goes on in the background with its progress shown, and is done only once', async () => {
    const { viewer, questions, openProgress, openReplay } = await withALoss();
    expect(viewer.getState()).toMatchObject({ judging: { done: 0, total: 1 }, progress: { games: 1, avoidable: 0 } });
    await questions[0].answer();
    expect(viewer.getState()).toMatchObject({
      judging: undefined,
      progress: { causes: { missedMine: 1 }, avoidable: 1 },
    });
    const { progress } = (await openProgress()).getState();
    expect([progress.avoidable, questions.length]).toEqual([1, 1]);
    const replay = await openReplay(progress.boards[0].latestLosses.missedMine[0].id);
    expect([replay.getState().played, replay.model.status]).toEqual([1, 'playing']);
    expect(viewer.csv().split('\r\n')[1]).toBe(
      `2027-01-01T12:00:00.000Z,custom,1,5,2,ordinary,lost,false,0,3,1,2,,0.500,missedMine,,,true,false,${viewer.games(0, 1)[0].id}`,
    );
  });

  test('says so when the solver fails, and stops when it is closed', async () => {
    const { viewer, questions, openProgress } = await withALoss();
    await questions[0].fail('gone');
    expect(viewer.getState()).toMatchObject({ failure: 'gone', judging: undefined });
    const again = await openProgress();
    await flush();
    again.close();
    expect(questions[1].signal.aborted).toBe(true);
  });
});
