import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dailyRequest } from '../../src/features/daily/solverJobs.ts';
import { challengeTo, readLink, writeLink } from '../../src/formats/link.ts';
import { dayOfNumber } from '../../src/history/days.ts';
import { generateNoGuess } from '../../src/solver/index.ts';
import { DAILY_BOARDS } from '../dailyBoards.ts';
import { lose, open, playOn, win } from '../session/rig.ts';

test('a date asks for the same board in every release', () => {
  expect(dailyRequest('2027-01-01')).toMatchInlineSnapshot(`
    {
      "columnCount": 16,
      "mineCount": 40,
      "rowCount": 16,
      "seed": 653003236,
      "start": {
        "column": 2,
        "row": 9,
      },
    }
  `);
});

test.each(Object.entries(DAILY_BOARDS))('%s has the board of the release', (day, link) => {
  expect(writeLink(generateNoGuess(dailyRequest(day)), dailyRequest(day).start)).toBe(link);
});

test('every day of a year has a board', () => {
  const days = Array.from({ length: 365 }, (_, day) => dailyRequest(dayOfNumber(20_819 + day)));
  expect(days.filter((request) => !generateNoGuess(request))).toEqual([]);
});

/** A session at a moment and in a time zone, both of which `goTo` changes. */
async function traveller(moment, zone = 'UTC', store?) {
  let time = 0;
  function goTo(next, nextZone?) {
    time = Date.parse(next);
    if (nextZone) vi.stubEnv('TZ', nextZone);
  }
  goTo(moment, zone);
  onTestFinished(vi.unstubAllEnvs);
  const rig = await open({ today: () => time, store });
  async function play(end = win, day?) {
    await rig.playDaily(day);
    rig.start();
    await rig.wait(5000);
    end(rig);
    await rig.settled();
  }
  return { ...rig, goTo, play };
}

describe('the daily board', () => {
  test('goes by the player’s calendar, and waits until Start opens its safe cell', async () => {
    const { playDaily, getState, start, wait, model, actions } = await traveller(
      '2027-01-02T03:00Z',
      'America/Los_Angeles',
    );
    await playDaily();
    actions.retry();
    await wait(3000);
    expect(getState()).toMatchObject({ waiting: true, elapsed: 0, ranked: true, origin: { day: '2027-01-01' } });
    start();
    await wait(2000);
    expect([getState().waiting, getState().elapsed, model.getCell(9, 2).state]).toEqual([false, 2000, 'opened']);
  });

  test('goes on with the attempt, and then shows its result, in this window or another', async () => {
    const first = await traveller('2027-01-01T12:00Z');
    await first.playDaily();
    first.start();
    playOn(first, 2);
    first.actions.startNewGame();
    await first.playDaily();
    expect([first.model.moveCount, first.getState().ranked]).toEqual([3, true]);
    win(first);
    first.actions.startNewGame();
    await first.settled();
    const second = await traveller('2027-01-01T20:00Z', 'UTC', first.store);
    await second.playDaily();
    await second.settled();
    expect(second.getState()).toMatchObject({
      ranked: true,
      waiting: false,
      result: { outcome: 'won', place: undefined },
    });
    expect(await second.records()).toMatchObject({ boards: [{ played: 0, bestTimes: [], practice: 0, daily: 1 }] });
    expect((await second.history()).recent).toMatchObject([{ day: '2027-01-01', ranked: true }]);
  });

  test.each([
    [
      'a second attempt',
      'lost',
      async (rig) => {
        await rig.play(lose);
        rig.actions.retry();
        rig.start();
        win(rig);
      },
    ],
    [
      'a hint',
      'practice',
      async (rig) => {
        await rig.playDaily();
        rig.start();
        await rig.hint();
        win(rig);
      },
    ],
    [
      'a look at the board in a retry',
      'practice',
      async (rig) => {
        await rig.playDaily();
        rig.start();
        rig.actions.retry();
        rig.start();
        await rig.settled();
        await rig.play();
      },
    ],
    [
      'a later day',
      'practice',
      async (rig) => {
        rig.goTo('2027-01-05T12:00Z');
        await rig.play(win, '2027-01-01');
      },
    ],
    [
      'a start before midnight',
      'won',
      async (rig) => {
        await rig.playDaily();
        rig.start();
        rig.goTo('2027-01-02T00:01Z');
        win(rig);
      },
    ],
  ])('won with %s, the day is %s', async (_, outcome, play) => {
    const rig = await traveller('2027-01-01T23:50Z');
    await play(rig);
    expect((await rig.calendar()).days).toEqual({ '2027-01-01': expect.objectContaining({ outcome }) });
  });

  test.each(['2027-01-02', '2026-02-30', 'today'])('there is none for %s', async (day) => {
    await expect((await traveller('2027-01-01T12:00Z')).playDaily(day)).rejects.toThrow('a date such as 2027-01-01');
  });
});

describe('a streak', () => {
  const streaksOf = async (rig) => Object.values(await rig.calendar()).slice(2);

  test('runs across midnight and a change of the clocks, stands for a day, and ends with a gap or a loss', async () => {
    const rig = await traveller('2027-03-13T23:58-08:00', 'America/Los_Angeles');
    for (const moment of ['2027-03-13T23:58-08:00', '2027-03-14T00:02-08:00', '2027-03-15T23:59-07:00']) {
      rig.goTo(moment);
      await rig.play();
    }
    rig.goTo('2027-03-16T23:59-07:00');
    expect(await streaksOf(rig)).toEqual([3, 3]);
    rig.goTo('2027-03-17T00:00-07:00');
    expect(await streaksOf(rig)).toEqual([0, 3]);
    await rig.play();
    expect(await streaksOf(rig)).toEqual([1, 3]);
    rig.goTo('2027-03-18T12:00-07:00');
    await rig.play(lose);
    expect(await streaksOf(rig)).toEqual([0, 3]);
  });

  test('survives the date line both ways, and travels in a backup', async () => {
    const rig = await traveller('2027-01-01T22:00-08:00', 'America/Los_Angeles');
    await rig.play();
    rig.goTo('2027-01-03T09:00+11:00', 'Australia/Sydney');
    expect(await streaksOf(rig)).toEqual([1, 1]);
    await rig.play();
    rig.goTo('2027-01-02T20:00-08:00', 'America/Los_Angeles');
    expect(await streaksOf(rig)).toEqual([2, 2]);

    const pieces = [];
    await rig.exportBackup(async (text) => {
      for await (const piece of text) pieces.push(piece);
    });
    const other = await traveller('2027-01-04T12:00Z');
    await other.importBackup(new Blob(pieces));
    expect(await other.calendar()).toMatchObject({ days: (await rig.calendar()).days, streak: 2 });
  });
});

describe('the cover tells the truth', () => {
  const coverOf = ({ getState }) => [getState().origin.day, getState().waiting, getState().ranked];

  test.each([
    ['by itself', (rig) => rig.wait(60_000)],
    ['at Start', (rig) => rig.start()],
    ['as the window comes back', (rig) => [true, false].map(rig.setHidden)],
  ])('past midnight it moves on to today, %s', async (_, notice) => {
    const rig = await traveller('2027-01-01T23:50Z');
    await rig.playDaily();
    rig.goTo('2027-01-02T00:01Z');
    await notice(rig);
    await rig.settled();
    expect(coverOf(rig)).toEqual(['2027-01-02', true, true]);
  });

  test('it moves on after a restart of the program', async () => {
    const first = await traveller('2027-01-01T23:50Z');
    await first.playDaily();
    await first.close();
    expect(coverOf(await traveller('2027-01-02T08:00Z', 'UTC', first.store))).toEqual(['2027-01-02', true, true]);
  });

  test('a board that was saved from under it stays practice, and is no unfinished game', async () => {
    const rig = await traveller('2027-01-01T12:00Z');
    await rig.playDaily();
    rig.shareGame();
    rig.actions.startNewGame();
    await rig.playDaily();
    expect([coverOf(rig), await rig.unfinishedGames()]).toEqual([['2027-01-01', true, false], []]);
  });

  test.each([win, lose, playOn])('after a friend’s challenge on today’s board, it is practice (%#)', async (end) => {
    const friend = await traveller('2027-01-01T12:00Z');
    await friend.play();
    const rig = await traveller('2027-01-01T13:00Z');
    const otherTab = await traveller('2027-01-01T13:00Z', 'UTC', rig.store);
    await otherTab.playDaily();
    await rig.open(readLink(challengeTo(friend.shareGame())));
    rig.start();
    end(rig);
    await rig.playDaily();
    await otherTab.wait(60_000);
    expect([rig, otherTab].map(coverOf)).toEqual(Array(2).fill(['2027-01-01', true, false]));
  });

  test('a daily board that was given up is lost, and is practice from then on', async () => {
    const rig = await traveller('2027-01-01T12:00Z');
    await rig.playDaily();
    rig.start();
    await rig.giveUp('daily-2027-01-01');
    await rig.playDaily();
    expect([coverOf(rig), (await rig.calendar()).days['2027-01-01'].outcome]).toEqual([
      ['2027-01-01', true, false],
      'lost',
    ]);
  });
});

test('a day that has not come is left out of the streak', async () => {
  const rig = await traveller('2028-02-05T12:00Z');
  await rig.play();
  for (const day of ['2027-01-01', '2027-01-02']) {
    rig.goTo(`${day}T12:00Z`);
    await rig.play();
  }
  const { streak, days } = await rig.calendar();
  expect([streak, Object.keys(days)]).toEqual([2, ['2027-01-01', '2027-01-02']]);
});
