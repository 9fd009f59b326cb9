import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseMoves } from '../../src/solver/index.ts';
import { allLayouts, drawn, indexOf, smallPositions } from './positions.ts';

test('gives only safe cells if there are any, and else one cell that may be safe', () => {
  const property = fc.property(smallPositions(14), (position) => {
    const layouts = allLayouts(position);
    const closed = position.cells.flatMap((digit, cell) => (digit < 0 ? [cell] : []));
    const safe = closed.filter((cell) => layouts.every((mined) => !mined[cell]));
    const hopeful = closed.filter((cell) => layouts.some((mined) => !mined[cell]));
    const moves = chooseMoves(position).map((move) => indexOf(position, move));
    if (safe.length > 0) expect(moves.length).toBeGreaterThan(0);
    else expect(moves).toHaveLength(Math.min(hopeful.length, 1));
    expect(safe.length > 0 ? safe : hopeful).toEqual(expect.arrayContaining(moves));
    expect(new Set(moves).size).toBe(moves.length);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('gives nothing when the game is won', () => {
  expect(chooseMoves(drawn(1, '#1', '11'))).toEqual([]);
});

test('refuses an impossible position', () => {
  expect(() => chooseMoves(drawn(1, '#1##1#'))).toThrow(/impossible/);
});
