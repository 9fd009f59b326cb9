import { expect, test } from 'vitest';
import { at, open } from '../session/rig.ts';

/** The review of a game from `start`. Each move is `[action, row, column]`, and may add the milliseconds before it. */
async function reviewOf(board, start, ...moves) {
  const rig = await open({ board, start });
  for (const [action, row, column, milliseconds = 200] of moves) {
    await rig.wait(milliseconds);
    rig.actions[action](row, column);
  }
  const viewer = await rig.openReplay();
  await rig.settled();
  return viewer.getState();
}

test('after a chord on two unproven flags, the wrong one is marked', async () => {
  const flags = [0, 1].map((column) => ['onRightClick', 0, column]);
  const { highlights } = await reviewOf('*.* ... ...', [1, 1], ...flags, ['onChord', 1, 1]);
  expect(highlights.filter(({ role }) => role === 'doubt')).toMatchObject([at(0, 1)]);
});

test.each([0, 1])('after a lost 50/50, the cell that lost is not advised: column %i', async (column) => {
  const { highlights, review } = await reviewOf(`.. .. ${['*.', '.*'][column]}`, [0, 0], ['onOpen', 2, column]);
  expect(review.summary.loss.cause).toBe('luck');
  expect(highlights).not.toContainEqual(expect.objectContaining(at(2, column)));
});

test('a flag that no chord used is a costly moment, and the parts add up to the game’s time', async () => {
  const opens = [2, 4, 6, 8, 10].map((column) => ['onOpen', 0, column + 1]);
  const { account } = await reviewOf('*.*.*.*.*.*.', [0, 1], ['onRightClick', 0, 0], ...opens);
  expect(account.moments).toContainEqual(expect.objectContaining({ lesson: 'unusedFlag', move: 1 }));
  expect(Object.values(account.parts).reduce((total, seconds) => total + seconds)).toBeCloseTo(1.2);
});
