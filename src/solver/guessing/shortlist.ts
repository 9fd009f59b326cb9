/**
 * Picks the few cells that deserve a look ahead. A good guess is safe, and has few unknown neighbours, since its
 * number is then likely to settle them. The weights were fitted so that the list seldom misses the cell that
 * looking ahead at every cell would choose.
 */
import type { Census } from '../counting/Census.ts';
import { type Field, UNKNOWN } from '../Field.ts';
import type { CoinFlip } from './coinFlips.ts';

/** Risk counts a little less than in full, because surviving a riskier cell tells more. */
const RISK = 0.89;
/** How much of a coin flip's loss is spared by opening one of its cells now, or by finding a witness safe. */
const SPARED_BY_CELL = 0.74;
const SPARED_BY_WITNESS = 0.54;

const PER_UNKNOWN_NEIGHBOUR = 0.011;
const IN_SEA = 0.02;
/** A cell with no unknown neighbour can tell nothing. */
const MUTE = 0.3;

/** What each cell is worth as a guess before looking ahead: about its safety. */
export function appealsOf(probabilities: Float64Array, flips: readonly CoinFlip[]): Float64Array {
  const appeals = new Float64Array(probabilities.length);
  for (let cell = 0; cell < appeals.length; cell++) appeals[cell] = 1 - RISK * probabilities[cell];
  for (const { cells, witnesses, loss } of flips) {
    for (const cell of cells) appeals[cell] *= 1 + SPARED_BY_CELL * loss;
    for (const cell of witnesses) appeals[cell] *= 1 + SPARED_BY_WITNESS * loss;
  }
  return appeals;
}

/** At most `length` cells, the most promising first. */
export function shortlist(
  census: Census,
  probabilities: Float64Array,
  appeals: Float64Array,
  length: number,
): number[] {
  const { field, seaProbability } = census;
  const { cells, states, unknownAround } = field;
  const chosen: number[] = [];
  const promises: number[] = [];
  const kindsOfOpenSea: number[] = [];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (states[cell] !== UNKNOWN || probabilities[cell] === 1) continue;
    const isInSea = probabilities[cell] === seaProbability;
    const room = unknownAround[cell];
    const promise = appeals[cell] - (room === 0 ? MUTE : PER_UNKNOWN_NEIGHBOUR * room) - (isInSea ? IN_SEA : 0);
    if (chosen.length === length && promise <= promises[length - 1]) continue;
    if (isInSea && isAmongEquals(field, probabilities, cell)) {
      // Far from every clue, one corner is like another, and so is one cell of the edge or the middle.
      if (kindsOfOpenSea.includes(promise)) continue;
      kindsOfOpenSea.push(promise);
    }
    let place = Math.min(chosen.length, length - 1);
    for (; place > 0 && promises[place - 1] < promise; place--) {
      chosen[place] = chosen[place - 1];
      promises[place] = promises[place - 1];
    }
    chosen[place] = cell;
    promises[place] = promise;
  }
  return chosen;
}

function isAmongEquals({ steps, states }: Field, probabilities: Float64Array, cell: number): boolean {
  for (let side = 0; side < 8; side++) {
    const neighbour = cell + steps[side];
    if (states[neighbour] === UNKNOWN && probabilities[neighbour] !== probabilities[cell]) return false;
  }
  return true;
}
