/** Questions about several cells at once, which their separate probabilities cannot answer. */
import type { Coordinate } from '../model/layout.ts';
import { Census } from './counting/Census.ts';
import { withBudget } from './counting/workspace.ts';
import { Field, MINE, SAFE, UNKNOWN } from './Field.ts';
import { findCoinFlips, isFree } from './guessing/coinFlips.ts';
import type { Position } from './position.ts';

/** As much as `analyse` may spend, twice over. */
const WORK = 1e9;

/** The exact chance that these closed cells are all safe, or all mines. Undefined if that is too tangled to count. */
export function chanceThatAll(
  are: 'safe' | 'mine',
  places: readonly Coordinate[],
  position: Position,
): number | undefined {
  const field = Field.of(position);
  const state = are === 'safe' ? SAFE : MINE;
  const cells = places.map((place) => field.cellAt(place)).filter((cell) => field.states[cell] !== state);
  if (cells.some((cell) => field.states[cell] !== UNKNOWN)) return 0;
  return withBudget(WORK, () => {
    let found = 0;
    const suppose = (): number[] => {
      for (const cell of cells) field.settle(cell, state);
      return [];
    };
    new Census(field).imagine(suppose, (_, chance) => (found = chance));
    return found;
  });
}

/** Whether the cell is part of a 50/50 that nothing can ever resolve. */
export function isCoinFlip(place: Coordinate, position: Position): boolean {
  const field = Field.of(position);
  const cell = field.cellAt(place);
  const answer = withBudget(WORK, () => {
    const census = new Census(field);
    census.weigh();
    const probabilities = census.probabilities();
    return findCoinFlips(census, probabilities).some(
      (flip) => flip.cells.includes(cell) && isFree(flip, probabilities[cell]),
    );
  });
  return answer ?? false;
}
