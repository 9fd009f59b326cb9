/**
 * Chooses the cell to open when none is proven safe. In order: a 50/50 that cannot be avoided; perfect play, if few
 * enough layouts remain; and otherwise the cell with the best prospects.
 */
import type { Coordinate } from '../../model/layout.ts';
import type { Analysis } from '../analyse.ts';
import { Census } from '../counting/Census.ts';
import { toNumber } from '../counting/counts.ts';
import { withAllowance, withBudget } from '../counting/workspace.ts';
import { Field, MINE, UNKNOWN } from '../Field.ts';
import type { Position } from '../position.ts';
import { findCoinFlips } from './coinFlips.ts';
import { solveEndgame } from './endgame.ts';

/** Past this much work, the safest cell is taken. */
const WORK = 3e7;
const ENDGAME_LAYOUTS = 1000;
const ENDGAME_WORK = 2e6;
const ROUNDING = 1e-9;

/** The best cell to open, given the position's analysis: a safe one if there is any. Undefined if the game is won. */
export function bestGuess(position: Position, { exact, probabilities: byIndex }: Analysis): Coordinate | undefined {
  const field = Field.of(position);
  const probabilities = new Float64Array(field.states.length);
  let safest: number | undefined;
  for (let index = 0; index < field.cells.length; index++) {
    if (position.cells[index] >= 0) continue;
    const cell = field.cells[index];
    probabilities[cell] = byIndex[index];
    if (byIndex[index] < (safest === undefined ? 1 : probabilities[safest])) safest = cell;
    if (byIndex[index] === 1 && field.states[cell] === UNKNOWN) field.settle(cell, MINE);
  }
  if (safest === undefined) return undefined;
  if (!exact || probabilities[safest] === 0) return field.coordinateOf(safest);
  field.propagate();
  return field.coordinateOf(withBudget(WORK, () => deliberate(field, probabilities)) ?? safest);
}

function deliberate(field: Field, probabilities: Float64Array): number | undefined {
  const census = new Census(field);
  census.weigh();
  for (const { cells, loss } of findCoinFlips(census, probabilities)) {
    const free = cells.find((cell) => probabilities[cell] <= loss + ROUNDING);
    if (free !== undefined) return free;
  }
  if (toNumber(census.total) > ENDGAME_LAYOUTS) return undefined;
  return withAllowance(ENDGAME_WORK, () => solveEndgame(field, field.unknownCells(), field.minesLeft))?.cell;
}
