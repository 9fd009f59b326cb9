/**
 * The deduction from two overlapping clues. If one owes so many more mines than the other that they fill all the
 * cells that it alone touches, then those are mines, and the cells that the other alone touches are safe.
 */
import { type Field, MINE, SAFE, UNKNOWN } from '../Field.ts';

/** Applies the rule to this clue and the first partner with which it proves something. Returns whether it did. */
export function applyPairRule(field: Field, clue: number): boolean {
  const own = field.unknownNeighbours(clue);
  const { steps, states, unknownAround } = field;
  for (const cell of own) {
    for (let side = 0; side < 8; side++) {
      const partner = cell + steps[side];
      if (partner === clue || !field.isClue(partner)) continue;
      let shared = 0;
      for (const other of own) if (field.touches(other, partner)) shared++;
      if (shared === own.length && shared === unknownAround[partner]) continue;
      const surplus = field.owed(clue) - field.owed(partner);
      const isRicher = surplus === own.length - shared;
      if (!isRicher && -surplus !== unknownAround[partner] - shared) continue;

      const [rich, poor] = isRicher ? [clue, partner] : [partner, clue];
      for (const step of steps) {
        if (states[rich + step] === UNKNOWN && !field.touches(rich + step, poor)) field.settle(rich + step, MINE);
        if (states[poor + step] === UNKNOWN && !field.touches(poor + step, rich)) field.settle(poor + step, SAFE);
      }
      return true;
    }
  }
  return false;
}
