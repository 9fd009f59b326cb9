import { expect, test } from 'vitest';
import { dailyRequest } from '../../src/app/daily.ts';
import { generateNoGuess } from '../../src/solver/index.ts';

const on = (date) => dailyRequest(Date.parse(date));

test('a date asks for the same board in every release', () => {
  expect(on('2027-01-01T12:00Z')).toMatchInlineSnapshot(`
    {
      "columnCount": 16,
      "mineCount": 40,
      "rowCount": 16,
      "seed": 653003236,
      "start": {
        "column": 2,
        "row": 9,
      },
    }
  `);
});

test('the board changes at midnight UTC, wherever the player is', () => {
  expect(on('2027-01-01T00:00Z')).toEqual(on('2027-01-02T08:59+09:00'));
  expect(on('2027-01-01T23:59Z').seed).not.toBe(on('2027-01-02T00:00Z').seed);
});

test('every day of a year has a board', () => {
  const days = Array.from({ length: 365 }, (_, day) => dailyRequest(Date.UTC(2027, 0, day + 1)));
  expect(days.filter((request) => !generateNoGuess(request))).toEqual([]);
});
