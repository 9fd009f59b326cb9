import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Adviser } from '../../src/coach/Adviser.ts';
import { judgeGame } from '../../src/coach/review.ts';
import { LEVELS } from '../../src/model/settings.ts';
import { BOARD_A, modelOf } from '../boards.ts';
import { allLayouts, indexOf, scattered, smallPositions } from '../solver/positions.ts';
import { at, playByHints, recorderOf } from './games.ts';

/** Reviews moves such as `o01 f00 c01`: open, flag or chord, then the row and the column. */
function reviewOf(picture, moves, origin?) {
  const model = modelOf(picture);
  const recorder = recorderOf(model);
  for (const [kind, row, column] of moves.split(' ')) {
    model[{ o: 'openCell', f: 'nextCellMark', c: 'chord' }[kind]](Number(row), Number(column));
  }
  return judgeGame({ ...recorder.game, origin });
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

test.each([
  ['luck', '*..*...', 'o01 o03'],
  ['poorGuess', '*..*...', 'o01 o00'],
  ['needlessGuess', '.*...*.*', 'o00 o02 o05'],
  ['missedMine', '.*..*', 'o00 o01'],
  ['wrongFlag', '.*...*.*', 'o00 o02 f03 c02'],
  ['wrongFlag', '*..*...', 'o01 f02 c01'],
])('a loss has the cause %s', (cause, picture, moves) => {
  expect(reviewOf(picture, moves).summary.loss.cause).toBe(cause);
});

test('a 50/50 that can never be resolved is no poor guess, however safe the rest is', () => {
  const { loss } = reviewOf('*.*......... ..*......... ..*......... ..*.......*.', 'o30 o00').summary;
  expect(loss).toMatchObject({ risk: 0.5, poor: false, cause: 'luck' });
  expect(loss.better.lowestRisk).toBeLessThan(0.1);
});

test('a first open away from the safe start skips it', () => {
  const { loss } = reviewOf('*...', 'o00', { kind: 'daily', safeStart: at(0, 3) }).summary;
  expect(loss).toMatchObject({ cause: 'skippedStart', verdict: 'needless', better: { cell: at(0, 3), risk: 0 } });
});

test('a chord on two flags beside a 1 was certain to fail', () => {
  const { loss } = reviewOf('..*. .*.. *...', 'o21 o22 f11 f12 c21').summary;
  expect(loss).toMatchObject({ cause: 'wrongFlag', verdict: 'mine', risk: 1, exact: true });
  expect(loss.proof).toMatchObject({ kind: 'clashingFlags', targets: [at(1, 1), at(1, 2)] });
});

test('the risk of opening several cells is the share of all layouts that have a mine among them', () => {
  const property = fc.property(
    smallPositions(12),
    fc.uniqueArray(fc.nat(29), { minLength: 2, maxLength: 8 }),
    (position, picks) => {
      const cells = picks
        .filter((cell) => position.cells[cell] < 0)
        .map((cell) => at(Math.floor(cell / position.columnCount), cell % position.columnCount));
      const layouts = allLayouts(position);
      const fatal = layouts.filter((mined) => cells.some((cell) => mined[indexOf(position, cell)]));
      const { risk, exact } = new Adviser(position).riskOfAny(cells);
      expect([exact, risk === 1]).toEqual([true, fatal.length === layouts.length]);
      expect(risk).toBeCloseTo(fatal.length / layouts.length, 10);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test('a game too large for its budget reports progress, and says how many moves were only estimated', () => {
  const { mined, position } = scattered(100, 100, 0.2, 0.04, 1);
  const placesOf = (isWanted) =>
    mined.flatMap((_, cell) => (isWanted(cell) ? at(Math.floor(cell / 100), cell % 100) : []));
  const moves = placesOf((cell) => position.cells[cell] > 0).map((cell) => ({ ...cell, kind: 'open', time: 0 }));
  const shares = [];
  const game = { ...position, mines: placesOf((cell) => mined[cell]), moves, kind: 'ordinary' };
  const { entries, summary } = judgeGame(game, (share) => shares.push(share));
  expect([entries.length, summary.exact, shares.length]).toEqual([moves.length, false, Math.floor(moves.length / 100)]);
  expect(summary.estimatedMoveCount).toBeGreaterThan(0);
}, 30_000);
