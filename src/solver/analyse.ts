/** The chances of mines in a position, taking every layout that fits it as equally likely. */
import type { Coordinate } from '../model/layout.ts';
import { estimate } from './counting/estimate.ts';
import { LayoutCounter } from './counting/LayoutCounter.ts';
import { withBudget } from './counting/workspace.ts';
import { Field, MINE, SAFE, UNKNOWN } from './Field.ts';
import type { Position } from './position.ts';
import { ImpossiblePositionError } from './position.ts';

export interface Analysis {
  /** False if the position was too complex to count, so that the probabilities between 0 and 1 are estimates. */
  readonly exact: boolean;
  /** Row by row, 0 for an opened cell. Exactly 0 or 1 only where that is proven. */
  readonly probabilities: ArrayLike<number>;
}

/** In steps of about one addition. */
export const ANALYSIS_BUDGET = 5e8;

/** Throws a RangeError if the position is malformed, and an ImpossiblePositionError if no layout fits it. */
export function analyse(position: Position): Analysis {
  const field = Field.of(position);
  const counted = exactProbabilities(field);
  const byCell = counted ?? estimate(field);
  const probabilities = new Float64Array(field.cells.length);
  for (let index = 0; index < probabilities.length; index++) probabilities[index] = byCell[field.cells[index]];
  return { exact: counted !== undefined, probabilities };
}

/** The chance of a mine in each of the field's cells. Undefined if counting goes over the budget. */
export function exactProbabilities(field: Field): Float64Array | undefined {
  return withBudget(ANALYSIS_BUDGET, () => {
    const counter = new LayoutCounter(field);
    if (!counter.isPossible) throw new ImpossiblePositionError();
    counter.computeProbabilities();
    return counter.probabilities();
  });
}

/**
 * The exact chance that these closed cells are all safe, or all mines. Cells are not independent, so their separate
 * probabilities cannot give it. Undefined if counting goes over the budget.
 */
export function chanceThatAll(
  are: 'safe' | 'mine',
  places: readonly Coordinate[],
  position: Position,
): number | undefined {
  const field = Field.of(position);
  const state = are === 'safe' ? SAFE : MINE;
  const cells = places.map((place) => field.cellAt(place)).filter((cell) => field.states[cell] !== state);
  if (cells.some((cell) => field.states[cell] !== UNKNOWN)) return 0;
  const assume = (): number[] => {
    for (const cell of cells) field.assign(cell, state);
    return [];
  };
  // The board is counted twice: without the hypothesis, and with it.
  return withBudget(
    2 * ANALYSIS_BUDGET,
    () => new LayoutCounter(field).withHypothesis(assume, (_, chance) => chance) ?? 0,
  );
}
