import { expect, test } from 'vitest';
import { answerRows, coverText } from '../../src/features/daily/sentences.ts';
import { ghostAt, shareOpened } from '../../src/features/ghost/race.ts';
import english from '../../src/i18n/en/index.ts';
import { challengeTo, readContent, readLink } from '../../src/library/formats.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { lose, open, playOn, win } from '../session/rig.ts';

/** An Expert game, most of which is played after 10 seconds, and the rest after 40. */
async function sent() {
  const sender = await open();
  sender.actions.startNewGame(LEVELS.expert);
  sender.actions.onOpen(8, 15);
  await sender.wait(10_000);
  while (shareOpened(sender.model) < 0.7) playOn(sender);
  await sender.wait(30_000);
  win(sender);
  return { sender, link: challengeTo(sender.shareGame()) };
}

const contentOf = (text) => readContent(new TextEncoder().encode(text));

test('an Expert challenge is short, and brings the board, the start, the time and the pace', async () => {
  const { sender, link } = await sent();
  expect(link.length).toBeLessThan(200);
  const friend = await open();
  await friend.open(contentOf(`I did it in 40 s.\nSee https://example.com/play/${link}.`));
  await friend.wait(60_000);
  const { origin, waiting, elapsed, kind } = friend.getState();
  expect([waiting, elapsed, kind, origin.rival.time, origin.rival.aided]).toEqual([true, 0, 'ordinary', 40_000, false]);
  expect(ghostAt(friend.ghost(), 5000).share).toBeLessThan(0.3);
  expect(ghostAt(friend.ghost(), 20_000).share).toBeCloseTo(0.72, 1);
  friend.start();
  expect(friend.shareGame().moves).toMatchObject([{ row: 8, column: 15 }]);
  expect(friend.shareGame().mines).toEqual(
    sender.shareGame().mines.toSorted((a, b) => a.row - b.row || a.column - b.column),
  );
});

test('one attempt counts, enters no best times, and can be answered', async () => {
  const content = contentOf((await sent()).link.slice(1));
  const friend = await open();
  await friend.open(content);
  friend.start();
  await friend.wait(25_000);
  win(friend);
  expect(readLink(challengeTo(friend.shareGame())).challenge.rival).toMatchObject({
    time: 25_000,
    answers: 40_000,
    aided: false,
  });
  friend.actions.startNewGame();
  await friend.open(content);
  await friend.settled();
  expect(friend.getState().result).toMatchObject({ outcome: 'won', seconds: 25 });
  expect((await friend.records()).boards).toMatchObject([{ bestTimes: [] }]);

  friend.actions.retry();
  friend.start();
  win(friend);
  expect(readLink(challengeTo(friend.shareGame())).challenge.rival.aided).toBe(true);
});

test('a lost game is no challenge, and a code with a slip in it is refused', async () => {
  const { sender, link } = await sent();
  sender.actions.retry();
  lose(sender);
  expect(() => challengeTo(sender.shareGame())).toThrow('won');
  for (const broken of [
    link.slice(0, -3),
    `${link.slice(0, 60)}${link[60] === 'A' ? 'B' : 'A'}${link.slice(61)}`,
    '#challenge=',
    '#challenge=é',
  ]) {
    expect(() => readLink(broken)).toThrow('badCode');
  }
});

test('one’s own challenge is practice', async () => {
  const { sender, link } = await sent();
  await sender.open(contentOf(link));
  expect(sender.getState()).toMatchObject({ waiting: true, ranked: false });
});

test.each([
  [win, 49_000, 'The challenge wins, by 9.00 s.', /100%/],
  [win, 25_000, 'The answer wins, by 15.00 s.', /100%/],
  [win, 40_000, 'A dead heat.', /100%/],
  [lose, 5000, 'The challenge wins: the answer hit a mine.', /^\d\d?%/],
])('an answer opens on the result, the same for both players (%#)', async (end, time, verdict, opened) => {
  const { sender, link } = await sent();
  const friend = await open();
  await friend.open(contentOf(link));
  friend.start();
  await friend.wait(time);
  end(friend);
  const answer = contentOf(challengeTo(friend.shareGame()));
  const seen = [];
  for (const player of [sender, friend]) {
    await player.open(answer);
    const state = player.getState();
    expect(state).toMatchObject({ waiting: true, ranked: false });
    seen.push([coverText(state, english), answerRows(state.origin, english)]);
  }
  expect(seen[1]).toEqual(seen[0]);
  const [text, [, seconds, , shares]] = seen[0];
  expect([text[1], seconds, shares]).toEqual([
    verdict,
    ['Seconds', '40.00', (time / 1000).toFixed(2)],
    ['Opened', '100%', expect.stringMatching(opened)],
  ]);
});
