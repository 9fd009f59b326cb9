import { expect, test } from 'vitest';
import { judgeGame } from '../../src/coach/review.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { BOARD_A, modelOf } from '../boards.ts';
import { at, playByHints, recorderOf } from './games.ts';

/** Reviews moves such as `o01 f00 c01`: open, flag or chord, then the row and the column. */
function reviewOf(picture, moves) {
  const model = modelOf(picture);
  const recorder = recorderOf(model);
  for (const [kind, row, column] of moves.split(' ')) {
    model[{ o: 'openCell', f: 'nextCellMark', c: 'chord' }[kind]](Number(row), Number(column));
  }
  return judgeGame(recorder.game);
}

const verdicts = ({ entries }) => entries.map(({ verdict }) => verdict);

test('every move has an entry, and a chord is judged like an open', () => {
  const review = reviewOf('.*...*.*', 'o00 o02 f01 c02');
  expect(verdicts(review)).toEqual(['first', 'forced', 'mark', 'safe']);
  expect(review.summary).toMatchObject({ status: 'playing', counts: { safe: 1, forced: 1, needless: 0, mine: 0 } });
  expect(review.summary.survival).toBeCloseTo(4 / 6);
});

test('a forced guess that loses is set beside the best one', () => {
  const { entries, summary } = reviewOf('*..*...', 'o01 o00');
  expect(entries[1]).toMatchObject({ verdict: 'forced', risk: 0.5, exact: true, fatal: true });
  expect(entries[1].better).toMatchObject({ kind: 'guess', lowestRisk: 0.25 });
  expect(summary).toMatchObject({ status: 'lost', survival: 0.5, loss: entries[1] });
});

test('a needless guess comes with the safe move', () => {
  const { entries } = reviewOf('.*...*.*', 'o00 o02 o06');
  expect(entries[2]).toMatchObject({
    verdict: 'needless',
    fatal: false,
    better: { kind: 'safe', targets: [at(0, 3)] },
  });
});

test('a provable mine comes with its proof, and is no guess', () => {
  const { entries, summary } = reviewOf('.*..*', 'o00 o01');
  expect(entries[1]).toMatchObject({ verdict: 'mine', fatal: true, proof: { kind: 'mine', targets: [at(0, 1)] } });
  expect(summary.survival).toBe(1);
});

test('a chord on a guessed flag runs the risk that the flag is wrong', () => {
  const { entries } = reviewOf(BOARD_A, 'o01 f00 c01');
  expect(entries[2]).toMatchObject({ verdict: 'forced', exact: true, fatal: false });
  expect(entries[2].risk).toBeCloseTo(0.8);
});

test('a chord on a provably wrong flag names the flag', () => {
  const { summary } = reviewOf('.*...*.*', 'o00 o02 f03 c02');
  expect(summary.loss).toMatchObject({ verdict: 'mine', proof: { kind: 'wrongFlag', targets: [at(0, 3)] } });
});

test('a first open that hits a mine on a given layout is bad luck', () => {
  expect(reviewOf('*...', 'o00').summary.loss).toMatchObject({ verdict: 'forced', risk: 0.25 });
});

test('the coach finds no fault with its own Expert games', () => {
  for (let seed = 0; seed < 3; seed++) {
    const { game, hints } = playByHints(LEVELS.expert, seed, { flags: true });
    const guesses = hints.filter(({ kind, untouched }) => kind === 'guess' && !untouched);
    const { entries, summary } = judgeGame(game);
    expect(entries).toHaveLength(game.moves.length);
    expect(summary.counts).toMatchObject({ forced: guesses.length, needless: 0, mine: 0 });
    expect(summary.survival).toBeCloseTo(guesses.reduce((chance, { risk }) => chance * (1 - risk), 1));
  }
}, 30_000);
