import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkLayout } from '../../src/model/settings.ts';
import { searchNoGuess } from '../../src/solver/generating/generateNoGuess.ts';
import { analyse, generateNoGuess } from '../../src/solver/index.ts';
import { digitAt, indexOf } from './positions.ts';

const EXPERT = { rowCount: 16, columnCount: 30, mineCount: 99, start: { row: 3, column: 3 }, seed: 1 };

function expectClearedByProof(request, layout) {
  checkLayout(layout);
  expect(layout.mines).toHaveLength(request.mineCount);
  const mined = Array(request.rowCount * request.columnCount).fill(false);
  for (const mine of layout.mines) mined[indexOf(request, mine)] = true;
  const cells = mined.map(() => -1);
  for (let safe = [indexOf(request, request.start)]; safe.length > 0; ) {
    expect(safe.filter((cell) => mined[cell])).toEqual([]);
    for (const cell of safe) cells[cell] = digitAt(request, mined, cell);
    const { probabilities } = analyse({ ...request, cells });
    safe = cells.flatMap((digit, cell) => (digit < 0 && probabilities[cell] === 0 ? [cell] : []));
  }
  expect(cells.filter((digit) => digit < 0)).toHaveLength(request.mineCount);
}

test('boards of any shape, from any start, up to 40% mines, are found and can be cleared by proof alone', () => {
  const side = fc.integer({ min: 5, max: 20 });
  const requests = fc
    .tuple(side, side, fc.integer({ min: 4, max: 40 }), fc.nat(), fc.nat(), fc.integer())
    .map(([rowCount, columnCount, percent, row, column, seed]) => ({
      rowCount,
      columnCount,
      mineCount: Math.floor((rowCount * columnCount * percent) / 100),
      start: { row: row % rowCount, column: column % columnCount },
      seed,
    }));
  const property = fc.property(requests, (request) => expectClearedByProof(request, generateNoGuess(request)));
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test.each([
  [100, 100, 1],
  [100, 100, 2000],
  [16, 30, 170],
  [5, 5, 21],
  [5, 5, 24],
])('%i×%i with %i mines can be cleared from a corner', (rowCount, columnCount, mineCount) => {
  const request = { rowCount, columnCount, mineCount, start: { row: 0, column: 0 }, seed: 7 };
  expectClearedByProof(request, generateNoGuess(request));
});

test('finds a place for the one safe cell that lies outside the opening', () => {
  for (let seed = 0; seed < 10; seed++) {
    const request = { rowCount: 5, columnCount: 5, mineCount: 15, start: { row: 1, column: 1 }, seed };
    expectClearedByProof(request, generateNoGuess(request));
  }
});

test('gives undefined when no such board exists', () => {
  const request = { rowCount: 5, columnCount: 5, mineCount: 20, start: { row: 2, column: 2 }, seed: 1 };
  expect(generateNoGuess(request)).toBeUndefined();
});

test('reports its progress until it gives up', () => {
  // A lone mine in two rows always shares its numbers with the cell above or below it.
  const request = { rowCount: 2, columnCount: 9, mineCount: 1, start: { row: 0, column: 0 }, seed: 1 };
  const shares = [];
  expect(searchNoGuess(request, (share) => shares.push(share))).toBeUndefined();
  expect(shares).toEqual(Array.from({ length: 100 }, (_, index) => (index + 1) / 100));
});

test('a seed always gives the same board, and another seed another', () => {
  expect(generateNoGuess(EXPERT)).toEqual(generateNoGuess(EXPERT));
  expect(generateNoGuess({ ...EXPERT, seed: 2 })).not.toEqual(generateNoGuess(EXPERT));
});

test('a known seed gives a known board: daily boards and shared seeds rest on this', () => {
  const { mines } = generateNoGuess({ ...EXPERT, columnCount: 16, mineCount: 80, seed: 20260101 });
  const rows = Array.from({ length: 16 }, () => Array(16).fill('.'));
  for (const { row, column } of mines) rows[row][column] = '*';
  expect(rows.map((row) => row.join(''))).toEqual([
    '......*...***.**',
    '..*.......***...',
    '*....**.***.....',
    '**...*..*.....*.',
    '*........**...*.',
    '.....*..*.***.*.',
    '..*........**...',
    '.*.**.....*.**.*',
    '.....*......*...',
    '*...*.......***.',
    '....**.***.*.*..',
    '.....*..*...**..',
    '**.*....*...***.',
    '.***...**.......',
    '...*....*..**.*.',
    '........***....*',
  ]);
});

test.each([
  [{ rowCount: 0 }, /rows/],
  [{ columnCount: '9' }, /columns/],
  [{ mineCount: 480 }, /mines must be a whole number from 1 to 479/],
  [{ start: { row: 16, column: 0 } }, /start must have a row from 0 to 15/],
  [{ start: undefined }, /start/],
  [{ seed: 0.5 }, /seed/],
])('refuses %j', (change, message) => {
  const call = () => generateNoGuess({ ...EXPERT, ...change });
  expect(call).toThrow(RangeError);
  expect(call).toThrow(message);
});
