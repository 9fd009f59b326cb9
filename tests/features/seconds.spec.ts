import { beforeAll, expect, test } from 'vitest';
import { creditMoves } from '../../src/coach/credit.ts';
import { distanceBetween } from '../../src/coach/distance.ts';
import { PARTS } from '../../src/coach/seconds.ts';
import { routeTo } from '../../src/features/progress/budget.ts';
import { sum } from '../../src/history/statistics.ts';
import { openSession } from '../../src/library/session.ts';
import { localSolver } from '../../src/session/solverJobs.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { open } from '../session/rig.ts';
import { DENSE, PLAYERS, playGames } from './players.ts';

const DAY = 86_400_000;
const wins = [];

beforeAll(async () => {
  const clock = { time: 0 };
  const session = await openSession({ solver: localSolver, random: seededRandom(1), now: () => clock.time });
  while (wins.length < 32) {
    await playGames(session, clock, PLAYERS.sound, 1, DENSE);
    if (session.model.isWin()) wins.push(session.shareGame());
  }
  await session.close();
}, 60_000);

/** Progress after those wins are played again. `delayOf` gives the milliseconds to add before a move. */
async function progressWith(delayOf, { daysApart = 0 } = {}) {
  const clock = { time: 0, date: Date.UTC(2027, 0, 16, 12) };
  const rig = await open({ now: () => clock.time, today: () => clock.date });
  for (const [number, game] of wins.entries()) {
    const { credits } = creditMoves(game);
    rig.playLayout(game);
    for (const [index, move] of game.moves.entries()) {
      const last = game.moves[index - 1] ?? move;
      const delay = delayOf({ number, index, distance: distanceBetween(last, move), credit: credits[index] });
      clock.time += move.time - last.time + delay;
      rig.actions[{ open: 'onOpen', mark: 'onRightClick' }[move.kind]](move.row, move.column);
    }
    await rig.settled();
    clock.date += daysApart * DAY + 1;
  }
  const viewer = await rig.openProgress();
  await viewer.judged();
  const { progress } = viewer.getState();
  return { ...progress, ...progress.boards[0], openReplay: rig.openReplay };
}

test('the parts add up to the time of the mean win, and each leads to moments in the games', async () => {
  const { budget, moments, openReplay } = await progressWith(({ index }) => (index === 9 ? 5000 : 0));
  expect(budget.games).toBe(32);
  expect(sum(PARTS, (part) => budget.parts[part])).toBeCloseTo(sum(wins, ({ elapsed }) => elapsed + 5000) / 32_000, 6);
  expect(new Set(moments.map(({ part }) => part))).toEqual(new Set(PARTS));
  expect(moments.find(({ part }) => part === 'pauses').move).toBe(9);
  expect((await openReplay(moments[0].id)).game.moves.length).toBeGreaterThan(0);
});

test.each([
  ['longer travel', ['travel'], ({ distance }) => 80 * Math.max(distance - 1, 0)],
  ['slower clicks', ['clicking', 'extraClicks'], () => 60],
  ['stalls', ['pauses'], ({ index }) => (index % 20 === 19 ? 2000 : 0)],
  ['one slow pattern', ['reading'], ({ credit }) => (credit.pattern === '1-2' ? 900 : 0)],
])('at least 70%% of the time planted as %s lands in %s', async (_, parts, delayOf) => {
  const before = (await progressWith(() => 0)).budget;
  const { budget } = await progressWith(delayOf);
  const planted = budget.seconds - before.seconds;
  expect(planted).toBeGreaterThan(0.5);
  expect(sum(parts, (part) => budget.parts[part] - before.parts[part]) / planted).toBeGreaterThanOrEqual(0.7);
});

test.each([
  ['pauses', ({ index }) => (index % 10 === 9 ? 2000 : 0)],
  ['travel', ({ distance }) => 400 * Math.max(distance - 1, 0)],
])('where the fastest quarter saves on %s, that is the weakness and the way to a target', async (part, delayOf) => {
  const progress = await progressWith((move) => (move.number % 4 > 0 ? delayOf(move) : 0));
  const route = routeTo(progress.budget.seconds - 2, progress);
  expect(progress.weakness).toBe(part);
  expect(sum(PARTS, (each) => route[each])).toBeCloseTo(2);
  expect(route[part]).toBe(Math.max(...Object.values(route)));
});

test('a month is compared with the one before', async () => {
  const { months } = await progressWith(({ number, index }) => (number < 16 && index % 10 === 9 ? 2000 : 0), {
    daysApart: 1,
  });
  expect(months.map(({ month }) => month)).toEqual(['2027-01', '2027-02']);
  expect(months[0].parts.pauses - months[1].parts.pauses).toBeGreaterThan(4);
});
