/**
 * Draws one of the layouts that fit a position, each as likely as the next. One cell beside a number after another is
 * decided by its exact chance, given those before it; the mines that are left then fall anywhere in the sea.
 */
import type { Coordinate } from '../model/layout.ts';
import type { Random } from '../model/minePlacement.ts';
import { ImpossiblePositionError } from './checkPosition.ts';
import { Census } from './counting/Census.ts';
import { withBudget } from './counting/workspace.ts';
import { Field, MINE, SAFE } from './Field.ts';
import type { Position } from './position.ts';

/** For each count, as in `analyse`. */
const WORK = 5e8;

/** Undefined if the position is too tangled to count. Throws as `analyse` does. */
export function sampleMines(position: Position, random: Random): Coordinate[] | undefined {
  const field = Field.of(position);
  for (let [clue] = field.clues(); clue !== undefined; [clue] = field.clues()) {
    const [cell] = field.unknownNeighbours(clue);
    const chance = withBudget(WORK, () => {
      const census = new Census(field);
      if (!census.isPossible) throw new ImpossiblePositionError();
      census.weigh();
      return census.probabilities()[cell];
    });
    if (chance === undefined) return undefined;
    field.settle(cell, random() < chance ? MINE : SAFE);
    field.propagate();
  }
  for (const cell of field.unknownCells())
    field.settle(cell, random() * field.unknownCount < field.minesLeft ? MINE : SAFE);
  return field.trail.filter((cell) => field.states[cell] === MINE).map((cell) => field.coordinateOf(cell));
}
