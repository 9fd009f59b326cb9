import { expect, test } from 'vitest';
import { creditMoves } from '../../src/coach/credit.ts';
import { judgeGame } from '../../src/coach/review.ts';
import { layoutOf } from '../boards.ts';

/** Each move is `[kind, row, column]`, and they are three seconds apart. */
function gameOf(picture, ...played) {
  const layout = layoutOf(picture);
  const moves = played.map(([kind, row, column], index) => ({ kind, row, column, time: 3000 * index }));
  return { ...layout, mineCount: layout.mines.length, kind: 'ordinary', questionMarks: false, moves };
}

const namesIn = (game) => creditMoves(game).credits.map((credit) => credit.pattern ?? credit);

/** A row of 1s opens over a closed wall, and around a mine that any of its numbers shows. */
const WALL = '........ ........ ....*... ........ ........ ........ *..*..*. .*..*..*';
const START = ['open', 0, 0];

test('a move is credited to the proof of its own cell, though easier moves are on the board', () => {
  expect(namesIn(gameOf(WALL, START, ['open', 6, 2]))).toEqual(['other', '1-1']);
  expect(namesIn(gameOf(WALL, START, ['mark', 2, 4]))).toEqual(['other', 'all-mines']);
});

test('a mine that a proof has found is known from then on, with no flag on it', () => {
  const board = '..... ..... .*.*. *...*';
  expect(namesIn(gameOf(board, START, ['open', 2, 2], ['open', 2, 0], ['open', 2, 4]))).toEqual([
    'other',
    '1-2-1',
    'all-safe',
    'all-safe',
  ]);
});

test('opening a mine is charged to the proof that showed it, at its whole risk', () => {
  expect(creditMoves(gameOf('..... ..... .*.*. *...*', START, ['open', 2, 1]))).toMatchObject({
    cause: 'missedMine',
    mistakes: [{ move: 1, topic: '1-2-1', extraRisk: 1 }],
  });
});

test('a needless guess is charged to the nearest safe move, even if it is survived', () => {
  const { cause, mistakes } = creditMoves(gameOf('..... ..... .*.*. *...*', START, ['open', 3, 2]));
  expect([cause, mistakes]).toMatchObject([undefined, [{ cause: 'needlessGuess', topic: '1-2-1' }]]);
  expect(mistakes[0].extraRisk).toBeCloseTo(2 / 5);
});

test('a mine that a pattern showed, and that the player forgot, is charged to that pattern', () => {
  const { mistakes } = creditMoves(gameOf('..... ..... .*.*. *...*', START, ['mark', 2, 1], ['open', 2, 3]));
  expect(mistakes).toMatchObject([{ move: 2, topic: '1-2-1' }]);
});

test('a 50/50 that nothing can resolve is luck, while other cells are safe too, and no other move is advised', () => {
  const game = gameOf('*.....*.. ......*..', ['open', 0, 3], ['open', 0, 0]);
  expect(creditMoves(game)).toMatchObject({ cause: 'luck', mistakes: [], luck: 0.5 });
  expect(judgeGame(game).summary.loss.better).toBeUndefined();
});
