/** A player: it opens what is proven safe, by the cheapest proof that finds anything, and guesses only when it must. */
import type { Coordinate } from '../model/layout.ts';
import { analyseField } from './analyse.ts';
import { Field, SAFE, UNKNOWN } from './Field.ts';
import { bestGuess } from './guessing/bestGuess.ts';
import type { Position } from './position.ts';

/** One or more cells that are proven safe, or else one guess. None if every closed cell is a mine: the game is won. */
export function chooseMoves(position: Position): Coordinate[] {
  const field = Field.of(position);
  let safe = field.trail.filter((cell) => field.states[cell] === SAFE);
  if (safe.length === 0) {
    const analysis = analyseField(field);
    const { cells, states } = field;
    safe = [];
    for (let index = 0; index < cells.length; index++) {
      if (states[cells[index]] === UNKNOWN && analysis.probabilities[index] === 0) safe.push(cells[index]);
    }
    if (safe.length === 0) {
      const guess = bestGuess(position, analysis);
      return guess ? [guess] : [];
    }
  }
  return safe.map((cell) => field.coordinateOf(cell));
}
