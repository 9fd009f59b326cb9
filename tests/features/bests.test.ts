import { expect, test } from 'vitest';
import { bestsOf, standingOf } from '../../src/features/records/bests.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { layoutOf } from '../boards.ts';
import { lose, open, playOn, win } from '../session/rig.ts';

let date = 0;
const winIn = (seconds, bbbv, changes = {}) => ({
  ...{ ...LEVELS.expert, kind: 'ordinary', id: `${seconds} s`, date: ++date, won: true, ranked: true },
  ...{ time: seconds * 1000, bbbv, solvedBbbv: bbbv, clicks: 200, flagless: false, ...changes },
});
const secondsOf = (games) => games.map(({ seconds }) => seconds);

const RESULTS = [
  winIn(80, 120),
  winIn(90, 200, { flagless: true }),
  winIn(70, 120, { clicks: 100 }),
  winIn(75, 125, { ranked: false, imported: { theirs: false } }),
  winIn(85, 110),
  // None of these counts.
  winIn(1, 120, { won: false }),
  winIn(2, 120, { ranked: false }),
  winIn(3, 120, { day: '2027-01-01' }),
  winIn(4, 120, { ranked: false, imported: { theirs: true } }),
  winIn(5, 120, { ranked: false, imported: { mode: 'upk' } }),
];

test('bests are of ranked wins and of one’s own imports', () => {
  const { bests, pastBests, averages } = bestsOf(RESULTS);
  expect(Object.fromEntries(Object.entries(bests).map(([kind, games]) => [kind, secondsOf(games)]))).toEqual({
    time: [70, 75, 80, 85, 90],
    flagless: [90],
    speed: [90, 70, 75, 80, 85],
    efficiency: [70, 90, 75, 80, 85],
    byBbbv: [85, 70, 75, 90],
  });
  expect([secondsOf(pastBests.time), secondsOf(pastBests.speed)]).toEqual([
    [80, 70],
    [80, 90],
  ]);
  expect(averages).toEqual([{ wins: 5, seconds: 80 }]);
});

test('the means are of the latest 5, 12 and 100 wins', () => {
  const wins = Array.from({ length: 101 }, (_, index) => winIn(index + 1, 120));
  expect(secondsOf(bestsOf(wins).averages)).toEqual([99, 95.5, 51.5]);
});

test('a win knows what it beat, and its place among boards of a like 3BV; an equal time beats nothing', () => {
  const beaten = (game) =>
    standingOf(game, [...RESULTS, game]).beaten.map(({ kind, previous }) => [kind, previous.seconds]);
  expect(beaten(winIn(69, 120, { flagless: true }))).toEqual([
    ['time', 70],
    ['flagless', 90],
    ['bbbv', 70],
  ]);
  expect(beaten(winIn(70, 120, { id: 'again' }))).toEqual([]);
  expect(standingOf(winIn(77, 121), RESULTS)).toMatchObject({
    bestSeconds: 70,
    alike: { place: 3, count: 4, least: 115, most: 127 },
  });
});

async function play(rig, settings, seconds, end = win) {
  rig.actions.startNewGame(settings);
  rig.actions.onOpen(3, 3);
  await rig.wait(seconds * 1000);
  end(rig);
  await rig.settled();
}

test('the three levels’ bests are summed, and 8×8 is a Beginner board', async () => {
  const rig = await open();
  await play(rig, { rowCount: 8, columnCount: 8, mineCount: 10 }, 2.1);
  await play(rig, LEVELS.intermediate, 20.2);
  expect((await rig.bests()).sums).toEqual([]);
  await play(rig, LEVELS.expert, 60);
  await play(rig, LEVELS.expert, 50);
  expect(rig.getState().result.standing.beaten[0]).toMatchObject({ kind: 'time', previous: { seconds: 60 } });
  expect(secondsOf((await rig.bests()).sums)).toEqual([72.3]);
  expect((await rig.records()).boards.map(({ level }) => level)).toEqual(['beginner', 'intermediate', 'expert']);
});

test('a result shows that its clock was stopped, in a later session too', async () => {
  const rig = await open();
  await play(rig, LEVELS.intermediate, 5);
  expect(rig.getState().result).toMatchObject({ stopped: false, flagless: true });
  await play(rig, LEVELS.intermediate, 3, () => {
    rig.setPaused(true);
    rig.setPaused(false);
    win(rig);
  });
  expect(rig.getState().result.stopped).toBe(true);
  const [{ bests }] = (await (await open({ store: rig.store })).records()).boards;
  expect(bests.time).toMatchObject([
    { seconds: 3, stopped: true, imported: false },
    { seconds: 5, stopped: false },
  ]);
});

test('a loss shows the time that it was on course for', async () => {
  const rig = await open();
  await play(rig, LEVELS.expert, 10, () => {
    playOn(rig, 20);
    lose(rig);
  });
  const { onCourse, bbbv, solvedBbbv } = rig.getState().result;
  expect(onCourse).toBeCloseTo((10 * bbbv) / solvedBbbv, 1);
});

test('the library filters and sorts by the figures and the style, and its CSV follows', async () => {
  const rig = await open();
  for (const [board, seconds, isFlagged] of [
    ['.*.*.', 1, false],
    ['.*.*.*.*.', 10, true],
    ['.*.*.*.', 2, false],
  ]) {
    rig.playLayout(layoutOf(board), { row: 0, column: 0 });
    await rig.wait(seconds * 1000);
    if (isFlagged) rig.actions.onRightClick(0, 1);
    win(rig);
    await rig.settled();
  }
  const viewer = await rig.openLibrary();
  function listed(filter) {
    viewer.setFilter(filter);
    return viewer.games(0, 9).map(({ bbbv }) => bbbv);
  }
  const ranges = ['4', '4-', '-4', '３〜４'].map((bbbv) => listed({ bbbv }));
  expect(ranges).toEqual([[4], [4, 5], [4, 3], [4, 3]]);
  expect([{ speed: '2,5' }, { speed: '-1' }, { style: 'flagged' }].map(listed)).toEqual([[3], [5], [5]]);
  expect([listed({ efficiency: '1' }).length, listed({ efficiency: '101%' })]).toEqual([3, []]);
  expect(['bbbv', 'speed', 'style'].map((sort) => listed({ sort }))).toEqual([
    [5, 4, 3],
    [3, 4, 5],
    [4, 3, 5],
  ]);
  viewer.setFilter({ style: 'flagless', sort: 'seconds' });
  const [head, ...lines] = viewer.csv({ everyone: true }).trim().split('\r\n');
  const column = (name) => lines.map((line) => line.split(',')[head.split(',').indexOf(name)]);
  expect(['3bv', 'flagless'].map(column)).toEqual([
    ['3', '4'],
    ['true', 'true'],
  ]);
});
