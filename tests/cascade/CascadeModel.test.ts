import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CascadeModel } from '../../src/cascade/index.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { at, boardOf, changesOf, coloursOf, giving, groupsIn, nameOf } from './boards.ts';

const QUIET = '01234 23401 40123 12340 34012';

/** The pictures use the colours 0 to 4, so refills of 5, 6 and 7 join nothing that was there. */
const modelOf = (picture, refills = [5, 6, 7]) =>
  new CascadeModel({ colours: coloursOf(picture), colourCount: 8, random: giving(refills, 8) });

/** Swaps, and checks each announced step against the rules, from the old board to the new. Returns the waves. */
function swapAndFollow(model, first, second) {
  let board = boardOf(model);
  const changes = changesOf(model);
  model.swap(first, second);
  expect(changes).toMatchObject([{ kind: 'swap', first, second }]);
  [board[first.row][first.column], board[second.row][second.column]] = [
    board[second.row][second.column],
    board[first.row][first.column],
  ];

  const { waves } = changes[0];
  for (const { groups, falls } of waves) {
    expect(groups.map(nameOf).sort()).toEqual(groupsIn(board));
    for (const { row, column } of groups.flatMap(({ cells }) => cells)) board[row][column] = undefined;
    const next = structuredClone(board);
    for (const { fromRow, column } of falls) if (fromRow >= 0) next[fromRow][column] = undefined;
    for (const { row, column, fromRow, colour } of falls) {
      next[row][column] = fromRow < 0 ? colour : board[fromRow][column];
    }
    expect(falls.filter(({ row, column, colour }) => next[row][column] !== colour)).toEqual([]);
    for (const column of board[0].keys()) {
      const survivors = board.map((line) => line[column]).filter((colour) => colour !== undefined);
      expect(next.slice(next.length - survivors.length).map((line) => line[column])).toEqual(survivors);
    }
    board = next;
  }
  expect(boardOf(model)).toEqual(board);
  expect(model.combo).toBe(waves.flatMap(({ groups }) => groups).length);
  expectFullAndSettled(model);
  return waves;
}

function expectFullAndSettled(model) {
  const colours = [...Array(model.colourCount).keys()];
  expect(
    boardOf(model)
      .flat()
      .filter((colour) => !colours.includes(colour)),
  ).toEqual([]);
  expect(groupsIn(boardOf(model))).toEqual([]);
}

describe('a swap', () => {
  test('clears an L of five as one group', () => {
    const waves = swapAndFollow(modelOf('01234 23401 04123 02340 30012'), at(0, 0), at(4, 0));
    expect(waves.map(({ groups }) => groups.map(nameOf))).toEqual([['0: 2,0 3,0 4,0 4,1 4,2']]);
  });

  test('makes no group of three that line up only while falling', () => {
    // The 1 at the top of the first column passes the pair in the second row on its way to the fourth.
    const model = modelOf('12340 01123 03402 24231 30120');
    expect(swapAndFollow(model, at(3, 0), at(4, 4))).toHaveLength(1);
    expect(model.colourAt(3, 0)).toBe(1);
    expect(model.combo).toBe(1);
  });

  test.each([
    ["the last row's last columns", '01234 23401 40123 12341 34002', at(4, 4), '0: 4,2 4,3 4,4'],
    ['the top row', '41200 23441 40123 12340 34012', at(0, 2), '0: 0,2 0,3 0,4'],
  ])('clears a group in %s, and fills the board', (_, picture, target, group) => {
    const [wave] = swapAndFollow(modelOf(picture), at(2, 1), target);
    expect(wave.groups.map(nameOf)).toEqual([group]);
  });

  test('counts groups, not waves', () => {
    const model = modelOf('00134 23402 40323 22340 11012');
    expect(swapAndFollow(model, at(0, 2), at(4, 2))).toHaveLength(1);
    expect([model.combo, model.bestCombo]).toEqual([2, 2]);
  });

  test('that clears nothing stays, however far apart its cells, and ends the combo but not the best', () => {
    const model = modelOf('41200 23441 40123 12340 34012');
    model.swap(at(2, 1), at(0, 2));
    model.swap(at(0, 0), at(4, 4));
    expect([model.colourAt(0, 0), model.colourAt(4, 4), model.combo, model.bestCombo]).toEqual([2, 4, 0, 1]);
  });

  test('refills with floor(random × colours), from the left and from the bottom', () => {
    const model = modelOf('01234 23401 04123 02340 30012', [5, 6, 7, 6, 5]);
    model.swap(at(0, 0), at(4, 0));
    expect(boardOf(model)).toEqual(coloursOf('76534 61201 53423 34140 22312'));
  });

  test.each([at(1, 1), at(-1, 0), at(0, 5), at(0.5, 1), at(Number.NaN, 0)])(
    'of 1,1 with %o is refused in silence',
    (other) => {
      const model = modelOf(QUIET);
      const changes = changesOf(model);
      model.swap(at(1, 1), other);
      model.swap(other, at(1, 1));
      expect(changes).toEqual([]);
      expect(boardOf(model)).toEqual(coloursOf(QUIET));
    },
  );

  test('always leaves the board full and settled, by the steps that it announces', () => {
    const side = fc.integer({ min: 5, max: 14 });
    const settings = fc.record({ rowCount: side, columnCount: side, colourCount: fc.integer({ min: 5, max: 8 }) });
    let waveCount = 0;
    const property = fc.property(settings, fc.integer(), (chosen, seed) => {
      const random = seededRandom(seed);
      const model = new CascadeModel({ ...chosen, random });
      const below = (count) => Math.floor(random() * count);
      expectFullAndSettled(model);
      for (let swaps = 0; swaps < 10; swaps++) {
        const first = at(below(model.rowCount), below(model.columnCount));
        const second = at((first.row + 1 + below(model.rowCount - 1)) % model.rowCount, below(model.columnCount));
        waveCount += swapAndFollow(model, first, second).length;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
    expect(waveCount).toBeGreaterThan(500);
  });
});

describe('a degenerate source of randomness', () => {
  test.each([0, 0.5, 1, -1, Number.NaN, Number.POSITIVE_INFINITY])(
    'that always gives %d still deals and settles',
    (value) => {
      const model = new CascadeModel({ colourCount: 5, random: () => value });
      expectFullAndSettled(model);
      const given = new CascadeModel({ colours: coloursOf('41200 23441 40123 12340 34012'), random: () => value });
      expect(swapAndFollow(given, at(2, 1), at(0, 2)).length).toBeGreaterThan(200);
    },
  );

  test('has its way for 200 waves, and no longer', () => {
    const model = modelOf('41200 23441 40123 12340 34012', [7]);
    expect(swapAndFollow(model, at(2, 1), at(0, 2))).toHaveLength(201);
  });

  test('cannot keep a cascade going with colours that form groups only after falling', () => {
    // The first column falls two cells a wave and the second falls one, so each colour meets itself at the bottom.
    const refills = [2, 3, 0, 3, 4, 1, 4, 0, 2, 0, 1, 3, 1, 2, 4];
    const model = modelOf('24565 13656 12565 01656 00565', refills);
    const changes = changesOf(model);
    model.swap(at(0, 2), at(0, 4));
    expect(changes[0].waves).toHaveLength(1000);
    expect(changes[0].waves.at(-1).falls).toHaveLength(25);
    expectFullAndSettled(model);
  });
});

describe('a game', () => {
  test('begins 10×10 in six colours', () => {
    const model = new CascadeModel({ random: seededRandom(1) });
    expect(model).toMatchObject({ rowCount: 10, columnCount: 10, combo: 0, bestCombo: 0 });
    expect(new Set(boardOf(model).flat()).size).toBe(6);
  });

  test('keeps a best combo for each size and colour count', () => {
    const model = modelOf('00134 23402 40323 22340 11012');
    model.swap(at(0, 2), at(4, 2));
    model.startGame(5, 5, 7);
    expect(model.bestCombo).toBe(0);
    model.startGame(5, 5, 8);
    expect([model.combo, model.bestCombo]).toEqual([0, 2]);
  });

  test.each([
    [[4, 10, 6], 'rows must be a whole number from 5 to 30'],
    [[10, 31, 6], 'columns must be a whole number from 5 to 30'],
    [[10, 7.5, 6], 'columns must be a whole number from 5 to 30'],
    [[10, 10, 4], 'colours must be a whole number from 5 to 8'],
    [[10, 10, 9], 'colours must be a whole number from 5 to 8'],
  ])('is refused for %j, and the board stays', ([rowCount, columnCount, colourCount], message) => {
    const model = modelOf(QUIET);
    expect(() => new CascadeModel({ rowCount, columnCount, colourCount })).toThrow(RangeError);
    expect(() => model.startGame(rowCount, columnCount, colourCount)).toThrow(message);
    expect(boardOf(model)).toEqual(coloursOf(QUIET));
  });

  test.each([
    ['01234 23401', 'rows must be a whole number from 5 to 30'],
    ['01234 23401 4012 12340 34012', 'Row 3 has 4 cells, but the first row has 5.'],
    ['01234 23401 40123 12360 34012', 'The colour at row 4, column 4 must be a whole number from 0 to 5.'],
  ])('is refused on the given board %s', (picture, message) => {
    expect(() => new CascadeModel({ colours: coloursOf(picture) })).toThrow(message);
  });

  test('is no longer announced to a listener that has left', () => {
    const model = modelOf(QUIET);
    const kinds = [];
    const unsubscribe = model.subscribe(({ kind }) => kinds.push(kind));
    model.startGame(5, 5, 5);
    unsubscribe();
    model.startGame(5, 5, 5);
    expect(kinds).toEqual(['start']);
  });
});
