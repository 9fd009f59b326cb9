/** Chooses the cell to open when none is proven safe. */
import type { Coordinate } from '../../model/layout.ts';
import type { Analysis } from '../analyse.ts';
import { Field } from '../Field.ts';
import { CLOSED, type Position } from '../position.ts';

/** The best cell to open, given the position's analysis. Undefined if every closed cell is a mine. */
export function bestGuess(position: Position, { probabilities }: Analysis): Coordinate | undefined {
  const field = Field.of(position);
  let best: number | undefined;
  let lowest = 1;
  field.cells.forEach((cell, index) => {
    if (field.digits[cell] !== CLOSED || probabilities[index] === 1) return;
    const risk = probabilities[index] * (1 - 1e-6 * (8 - field.unknownAround[cell]));
    if (risk < lowest) [best, lowest] = [cell, risk];
  });
  return best === undefined ? undefined : field.coordinateOf(best);
}
