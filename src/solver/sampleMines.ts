/**
 * Picks a random layout that fits a position, with every such layout equally likely. The cells beside a number are
 * decided one at a time, each by its exact chance given the earlier ones. The remaining mines are then spread over the
 * other cells.
 */
import type { Coordinate } from '../model/layout.ts';
import type { Random } from '../model/options.ts';
import { exactProbabilities } from './analyse.ts';
import { Field, MINE, SAFE } from './Field.ts';
import type { Position } from './position.ts';

/** Undefined if the position is too complex to count. Throws as `analyse` does. */
export function sampleMines(position: Position, random: Random): Coordinate[] | undefined {
  const field = Field.of(position);
  for (let clues = field.clues(); clues.length > 0; clues = field.clues()) {
    const [cell] = field.unknownNeighbours(clues[0]);
    const chance = exactProbabilities(field)?.[cell];
    if (chance === undefined) return undefined;
    field.assign(cell, random() < chance ? MINE : SAFE);
    field.propagate();
  }
  for (const cell of field.unknownCells()) {
    field.assign(cell, random() * field.unknownCount < field.minesLeft ? MINE : SAFE);
  }
  return field.trail.filter((cell) => field.states[cell] === MINE).map((cell) => field.coordinateOf(cell));
}
