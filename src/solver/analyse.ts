/** Every cell's chance of holding a mine, when all the layouts that fit the position are equally likely. */

import { ImpossiblePositionError } from './checkPosition.ts';
import { Census } from './counting/Census.ts';
import { estimate } from './counting/estimate.ts';
import { withBudget } from './counting/workspace.ts';
import { Field } from './Field.ts';
import type { Position } from './position.ts';

export interface Analysis {
  /** False if the position was too tangled to count, so that the probabilities between 0 and 1 are estimates. */
  readonly exact: boolean;
  /** Row by row, 0 for an opened cell. Exactly 0 or 1 only where that is proven. */
  readonly probabilities: ArrayLike<number>;
}

/** In steps of about one addition. */
const WORK = 5e8;

/** Throws a RangeError if the position is malformed, and an ImpossiblePositionError if no layout fits it. */
export function analyse(position: Position): Analysis {
  const field = Field.of(position);
  const counted = withBudget(WORK, () => {
    const census = new Census(field);
    if (!census.isPossible) throw new ImpossiblePositionError();
    census.weigh();
    return census.probabilities();
  });
  const byCell = counted ?? estimate(field);
  const probabilities = new Float64Array(field.cells.length);
  for (let index = 0; index < probabilities.length; index++) probabilities[index] = byCell[field.cells[index]];
  return { exact: counted !== undefined, probabilities };
}
