import { BOARD_A, modelOf, openSafeCells } from '../boards.js';
import { expect, it } from '../checking.js';
import { itPlaysLikeTheSolution } from '../comparing.js';
import { trackStreak as solution } from './solution/trackStreak.ts';
import { trackStreak } from './starter/trackStreak.ts';

/** Plays the games in turn, each to the ending named, and returns the figures on show when the next has started. */
function streakAfter(...endings) {
  const model = modelOf(BOARD_A);
  let shown = {};
  trackStreak(model, (streak) => {
    shown = { ...streak };
  });
  const play = {
    won: () => openSafeCells(model),
    lost: () => model.openCell(0, 0),
    left: () => model.openCell(0, 1),
    onlyFlagged: () => model.nextCellMark(0, 0),
  };
  for (const ending of endings) {
    play[ending]();
    model.retry();
  }
  return shown;
}

it('counts wins in a row', () => {
  expect(
    streakAfter('won').current,
    "TODO 1: at each announcement, see whether model.status is 'won' (isWin() says the same)",
  ).toBe(1);
  expect(streakAfter('won', 'won', 'won').current, 'the streak must outlast the start of a new game').toBe(3);
});

it('starts again after a loss', () => {
  expect(streakAfter('won', 'lost').current, "TODO 2: model.status is 'lost' after a loss").toBe(0);
  expect(streakAfter('won', 'lost', 'won').current, 'after a loss, the next win is the first of a streak').toBe(1);
});

it('remembers the best streak', () => {
  expect(
    streakAfter('won', 'won', 'lost', 'won'),
    'TODO 2: raise streak.best whenever streak.current passes it',
  ).toEqual({ current: 1, best: 2 });
});

it('starts again when a game is abandoned', () => {
  expect(
    streakAfter('won', 'left'),
    "TODO 3: when change.kind is 'start', the model has already been reset, so remember its last status yourself",
  ).toEqual({ current: 0, best: 1 });
});

it('is not broken by a game in which nothing was opened', () => {
  expect(
    streakAfter('won', 'onlyFlagged', 'won').current,
    "until the first open the status is 'ready': only leaving a game that is 'playing' ends the streak",
  ).toBe(2);
});

it('stops when asked', () => {
  const model = modelOf(BOARD_A);
  let calls = 0;
  const stop = trackStreak(model, () => calls++);
  stop();
  const before = calls;
  openSafeCells(model);
  expect(calls, 'return the function that model.subscribe() returned').toBe(before);
});

itPlaysLikeTheSolution({
  hint: 'a win adds one; a loss, or a new game after the first open, ends the streak; the best is never lowered',
  yours: trackStreak,
  solution,
  movesAt: (row, column) => [
    ...Array(3).fill(['openAllSafeCells']),
    ...Array(3).fill(['retry']),
    ['openCell', row, column],
    ['nextCellMark', row, column],
  ],
  start(track, rows) {
    const model = modelOf(rows.join(' '));
    let shown;
    track(model, ({ current, best }) => {
      shown = `current ${current}, best ${best}`;
    });
    return {
      openAllSafeCells: () => openSafeCells(model),
      retry: () => model.retry(),
      openCell: (row, column) => model.openCell(row, column),
      nextCellMark: (row, column) => model.nextCellMark(row, column),
      look: () => shown,
    };
  },
});
