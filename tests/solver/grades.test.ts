import { expect, test } from 'vitest';
import { LEVELS } from '../../src/model/settings.ts';
import { analyse, generateNoGuess } from '../../src/solver/index.ts';
import { digitAt, indexOf, neighbours } from './positions.ts';

/** What holds in every way of satisfying these numbers alone, by trying each way. */
function certainties(numbers) {
  const cells = [...new Set(numbers.flatMap((number) => number.cells))];
  const masks = numbers.map((number) => number.cells.reduce((mask, cell) => mask | (1 << cells.indexOf(cell)), 0));
  let always = -1;
  let ever = 0;
  for (let mines = 0; mines < 1 << cells.length; mines++) {
    if (masks.some((mask, index) => (mines & mask).toString(2).replaceAll('0', '').length !== numbers[index].needs))
      continue;
    always &= mines;
    ever |= mines;
  }
  return cells.filter((_, bit) => (always | ~ever) & (1 << bit));
}

/** Plays by the easiest reasoning that gets on, and returns the hardest that it took. */
function gradeOf(request, layout) {
  const mined = Array(request.rowCount * request.columnCount).fill(false);
  for (const mine of layout.mines) mined[indexOf(request, mine)] = true;
  const cells = mined.map(() => -1);
  const known = new Set();
  let hardest = 0;
  for (let decided = [indexOf(request, request.start)]; decided.length > 0; ) {
    for (const cell of decided) {
      known.add(cell);
      if (!mined[cell]) cells[cell] = digitAt(request, mined, cell);
    }
    if (cells.filter((digit) => digit < 0).length === request.mineCount) return ['easy', 'medium', 'hard'][hardest];
    const numbers = cells
      .map((digit, cell) => (digit < 0 ? [] : neighbours(request, cell).filter((other) => !known.has(other))))
      .filter((around) => around.length > 0)
      .map((around) => ({ cells: around, needs: around.filter((cell) => mined[cell]).length }));
    const pairs = () =>
      numbers.flatMap((one, index) =>
        numbers
          .slice(0, index)
          .flatMap((other) => (one.cells.some((cell) => other.cells.includes(cell)) ? certainties([one, other]) : [])),
      );
    const everything = () =>
      [...analyse({ ...request, cells }).probabilities].flatMap((risk, cell) =>
        risk % 1 === 0 && !known.has(cell) ? [cell] : [],
      );
    const ways = [() => numbers.flatMap((number) => certainties([number])), pairs, everything];
    decided = [];
    for (let grade = 0; grade < ways.length && decided.length === 0; grade++) {
      decided = ways[grade]();
      hardest = Math.max(hardest, grade);
    }
  }
  return 'needs a guess';
}

test.each(['easy', 'medium', 'hard'])('a board graded %s needs that grade and no more', (grade) => {
  const boards = [
    [LEVELS.beginner, 30],
    [LEVELS.intermediate, 6],
    [LEVELS.expert, 3],
    [{ rowCount: 6, columnCount: 6, mineCount: 10 }, 30],
  ];
  for (const [size, count] of boards) {
    for (let seed = 0; seed < count; seed++) {
      const request = { ...size, start: { row: seed % 6, column: 2 }, seed, grade };
      expect(gradeOf(request, generateNoGuess(request)), JSON.stringify(request)).toBe(grade);
    }
  }
});

test('a board too small for its grade is not found, and an unknown grade is refused', () => {
  const request = { rowCount: 2, columnCount: 2, mineCount: 3, start: { row: 0, column: 0 }, seed: 1 };
  expect(generateNoGuess({ ...request, grade: 'easy' }).mines).toHaveLength(3);
  expect(generateNoGuess({ ...request, grade: 'hard' })).toBeUndefined();
  expect(() => generateNoGuess({ ...request, grade: 'fiendish' })).toThrow('one of easy, medium, hard');
});
