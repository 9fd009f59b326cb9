import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse, chooseMoves } from '../../src/solver/index.ts';
import { ImpossiblePositionError } from '../../src/solver/position.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { modelOf } from '../boards.ts';
import { allLayouts, drawn, neighbours, scattered, seen, smallPositions } from './positions.ts';

const sum = (numbers) => Array.from(numbers).reduce((total, number) => total + number, 0);

function expectSameAsEnumeration(position) {
  const layouts = allLayouts(position);
  if (layouts.length === 0) {
    expect(() => analyse(position)).toThrow(ImpossiblePositionError);
    return;
  }
  const { exact, probabilities } = analyse(position);
  expect(exact).toBe(true);
  position.cells.forEach((_, cell) => {
    const expected = layouts.filter((mined) => mined[cell]).length / layouts.length;
    expect(probabilities[cell]).toBeCloseTo(expected, 12);
    expect(Number.isInteger(probabilities[cell])).toBe(Number.isInteger(expected));
  });
}

/** Exact probabilities add up to the mine total, and around each number to that number. */
function expectExactAndBalanced(position) {
  const { exact, probabilities } = analyse(position);
  expect(exact).toBe(true);
  expect(sum(probabilities)).toBeCloseTo(position.mineCount, 7);
  const errors = position.cells.map((digit, cell) =>
    digit < 0 ? 0 : Math.abs(digit - sum(neighbours(position, cell).map((other) => probabilities[other]))),
  );
  expect(errors.filter((error) => !(error < 1e-10))).toEqual([]);
  return probabilities;
}

const falseClaims = (probabilities, mined) => mined.filter((mine, cell) => probabilities[cell] === (mine ? 0 : 1));

/** Numbers in every other row and column, which tie all the closed cells into one component. */
function lattice(rowCount, columnCount) {
  const random = seededRandom(1);
  const isClue = (cell) => Math.floor(cell / columnCount) % 2 === 1 && (cell % columnCount) % 2 === 1;
  const mined = Array.from({ length: rowCount * columnCount }, (_, cell) => !isClue(cell) && random() < 0.4);
  return { mined, position: seen({ rowCount, columnCount }, mined, isClue) };
}

describe('on small positions', () => {
  test('agrees with trying every layout', () => {
    fc.assert(fc.property(smallPositions(15), expectSameAsEnumeration), { seed: 1, numRuns: 400 });
  });

  test('agrees with trying every layout when a number or the total is altered, which often leaves none', () => {
    const altered = fc.tuple(smallPositions(12), fc.nat(), fc.nat(4)).map(([position, place, value]) => {
      const cell = place % position.cells.length;
      if (position.cells[cell] >= 0) return { ...position, cells: position.cells.with(cell, value) };
      return { ...position, mineCount: Math.min(value, position.cells.length) };
    });
    fc.assert(fc.property(altered, expectSameAsEnumeration), { seed: 2, numRuns: 400 });
  });

  test('uses the mine total', () => {
    expect([...analyse(drawn(2, '#2###')).probabilities]).toEqual([1, 0, 1, 0, 0]);
  });
});

describe('on large positions', () => {
  test('is exact on a 100×100 board with hundreds of components', () => {
    const { mined, position } = scattered(100, 100, 0.2, 0.08, 1);
    expect(falseClaims(expectExactAndBalanced(position), mined)).toEqual([]);
  });

  test('is exact on one component of 1,400 cells', () => {
    expectExactAndBalanced(lattice(7, 255).position);
  });

  test('is exact on a wide frontier', () => {
    expectExactAndBalanced(lattice(15, 15).position);
  });

  test('finds the rare layouts that the mine total demands, where plain doubles would underflow', () => {
    // Each pair of 1s holds one mine or two, and there is just one mine to spare, which can be anywhere.
    const rows = Array.from({ length: 255 }, (_, row) => (row % 4 === 1 ? '#1#1##' : '######').repeat(42));
    const position = drawn(64 * 42 + 1, ...rows);
    const { exact, probabilities } = analyse(position);
    expect(exact).toBe(true);
    expect(position.cells.filter((digit, cell) => digit < 0 && Number.isInteger(probabilities[cell]))).toEqual([]);
  });

  test('past its budget, estimates, still proves what is near, and claims nothing false', () => {
    const { mined, position } = scattered(50, 50, 0.35, 0.5, 1);
    const { exact, probabilities } = analyse(position);
    expect(exact).toBe(false);
    expect(falseClaims(probabilities, mined)).toEqual([]);
    const closed = position.cells.flatMap((digit, cell) => (digit < 0 ? [cell] : []));
    expect(closed.some((cell) => probabilities[cell] === 0)).toBe(true);
    const meanError = (guess) => sum(closed.map((cell) => (guess(cell) - Number(mined[cell])) ** 2)) / closed.length;
    expect(meanError((cell) => probabilities[cell])).toBeLessThan(
      0.7 * meanError(() => position.mineCount / closed.length),
    );
  });
});

describe('refuses', () => {
  test.each([
    ['a number with too few neighbours', drawn(2, '2#', '11')],
    ['numbers that contradict each other', drawn(3, '###', '#1#', '#7#', '###')],
    ['too few mines', drawn(1, '#1##1#')],
    ['too many mines', drawn(3, '#1##')],
  ])('%s as impossible', (_, position) => {
    expect(() => analyse(position)).toThrow(/impossible/);
  });

  test.each([
    [{ rowCount: 0 }, /rows/],
    [{ columnCount: 2.5 }, /columns/],
    [{ mineCount: -1 }, /mines/],
    [{ cells: [-1] }, /needs 4 cells, not 1/],
    [{ cells: undefined }, /needs 4 cells/],
    [{ cells: [-1, -1, 9, -1] }, /row 2, column 1/],
  ])('%j as malformed', (change, message) => {
    const call = () => analyse({ ...drawn(1, '##', '##'), ...change });
    expect(call).toThrow(RangeError);
    expect(call).toThrow(message);
  });

  test.each([analyse, chooseMoves])('a model in place of a position, and says what to pass', (solve) => {
    expect(() => solve(modelOf('*.. ...'))).toThrow('Pass `positionOf(model)`, from minesweeper-mvc/coach');
  });
});
