import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, chooseMoves } from '../../src/solver/index.ts';
import { allLayouts, digitAt, drawn, indexOf, scattered, seen, smallPositions } from './positions.ts';

test('gives the safe cells if there are any, and else one cell that may be safe', () => {
  const property = fc.property(smallPositions(14), (position) => {
    const layouts = allLayouts(position);
    const closed = position.cells.flatMap((digit, cell) => (digit < 0 ? [cell] : []));
    const safe = closed.filter((cell) => layouts.every((mined) => !mined[cell]));
    const hopeful = closed.filter((cell) => layouts.some((mined) => !mined[cell]));
    const moves = chooseMoves(position).map((move) => indexOf(position, move));
    if (safe.length > 0) expect(moves).toEqual(safe);
    else expect(moves).toHaveLength(Math.min(hopeful.length, 1));
    expect(hopeful).toEqual(expect.arrayContaining(moves));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

/** The layouts in which the cell is safe, grouped by the number that it shows. */
function outcomes(size, layouts, cell) {
  const groups = Array.from({ length: 9 }, () => []);
  for (const mined of layouts) if (!mined[cell]) groups[digitAt(size, mined, cell)].push(mined);
  return groups.filter((group) => group.length > 0);
}

/** How many of the layouts the best possible play wins, found by trying every order of the closed cells. */
function mostWins(size, layouts, closed, known = new Map()) {
  if (layouts.length === 1) return 1;
  const key = `${closed} ${layouts.map((mined) => mined.map(Number).join(''))}`;
  if (!known.has(key)) {
    const winsAfter = (cell) => {
      const rest = closed.filter((other) => other !== cell);
      return outcomes(size, layouts, cell).reduce((sum, group) => sum + mostWins(size, group, rest, known), 0);
    };
    known.set(key, Math.max(...closed.map(winsAfter)));
  }
  return known.get(key);
}

/** How many of the layouts chooseMoves wins. */
function solverWins(position, layouts) {
  if (layouts.length === 1) return 1;
  const cell = indexOf(position, chooseMoves(position)[0]);
  return outcomes(position, layouts, cell).reduce((sum, group) => {
    const cells = position.cells.with(cell, digitAt(position, group[0], cell));
    return sum + solverWins({ ...position, cells }, group);
  }, 0);
}

test('plays small endgames perfectly', () => {
  const tricky = smallPositions(9).filter((position) => allLayouts(position).length > 3);
  const property = fc.property(tricky, (position) => {
    const layouts = allLayouts(position);
    const closed = position.cells.flatMap((digit, cell) => (digit < 0 ? [cell] : []));
    expect(solverWins(position, layouts)).toBe(mostWins(position, layouts, closed));
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});

test('opens a cell that is either safe or in a 50/50 before any safer guess', () => {
  // The 4 walls the corner in. If the 1's mine is in the top row (a 25% risk each), nothing can ever say where.
  const position = drawn(20, '############', '14##########', ...Array(8).fill('############'));
  expect(chooseMoves(position)).toEqual([{ row: 0, column: expect.toBeOneOf([0, 1]) }]);
});

// Two of the three layouts here make the 2×2 square a 50/50, so both of its bottom cells are free guesses. The right
// one shows the same number wherever it is safe. Only the left one wins two layouts.
const SQUARE = ['1#22#21', '12##4#2', '01####2'];

test('plays an endgame perfectly even if it has a free guess', () => {
  const position = drawn(6, '1111110', ...SQUARE);
  const layouts = allLayouts(position);
  expect(layouts).toHaveLength(3);
  expect(solverWins(position, layouts)).toBe(2);
});

test('takes the free guess that tells most', () => {
  const position = drawn(20, ...Array(6).fill('#######'), '3444442', ...SQUARE);
  expect(chooseMoves(position)).toEqual([{ row: 9, column: 2 }]);
});

test('begins in a corner, and goes to another if the first tells little', () => {
  const closed = Array(16).fill('#'.repeat(30));
  const corner = { row: expect.toBeOneOf([0, 15]), column: expect.toBeOneOf([0, 29]) };
  expect(chooseMoves(drawn(99, ...closed))).toEqual([corner]);
  expect(chooseMoves(drawn(99, ...closed.with(0, '1'.padEnd(30, '#'))))).toEqual([corner]);
});

test('wins more dense games than always opening the safest cell', () => {
  const size = { rowCount: 4, columnCount: 8 };
  function safest(position) {
    const { probabilities } = analyse(position);
    const closed = position.cells.flatMap((digit, cell) => (digit < 0 ? [cell] : []));
    const safe = closed.filter((cell) => probabilities[cell] === 0);
    return safe.length > 0 ? safe : [closed.reduce((a, b) => (probabilities[b] < probabilities[a] ? b : a))];
  }
  function wins(player, mined) {
    const opened = new Set([0]);
    while (![...opened].some((cell) => mined[cell])) {
      if (mined.every((mine, cell) => mine || opened.has(cell))) return true;
      for (const cell of player(seen(size, mined, (other) => opened.has(other)))) opened.add(cell);
    }
    return false;
  }
  const layouts = Array.from({ length: 800 }, (_, seed) => scattered(4, 8, 0.22, 0, seed).mined.with(0, false));
  const solver = (position) => chooseMoves(position).map((move) => indexOf(size, move));
  const winsOf = (player) => layouts.filter((mined) => wins(player, mined)).length;
  expect(winsOf(solver)).toBeGreaterThan(winsOf(safest));
});

test('gives nothing when the game is won', () => {
  expect(chooseMoves(drawn(1, '#1', '11'))).toEqual([]);
});

test('refuses an impossible position, even one that seems to have a safe cell', () => {
  expect(() => chooseMoves(drawn(1, '0##1##1#'))).toThrow(/impossible/);
});
