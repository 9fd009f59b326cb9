/**
 * Plays the game: opens what is proven safe, and guesses only when it must. A guess is perfect play, if few enough
 * layouts remain on the board or in an isolated part of it, or else the cell that scores best when looking ahead.
 */
import type { Coordinate } from '../../model/layout.ts';
import { type Analysis, analyse } from '../analyse.ts';
import { toNumber } from '../counting/counts.ts';
import { LayoutCounter } from '../counting/LayoutCounter.ts';
import type { Sweep } from '../counting/Sweep.ts';
import { withBudget, withNestedBudget } from '../counting/workspace.ts';
import { Field, MINE, UNKNOWN } from '../Field.ts';
import { CLOSED, coordinateOf, type Position } from '../position.ts';
import { solveEndgame } from './endgame.ts';
import { bestByLookahead } from './lookahead.ts';

/** Past this much work, the safest cell is taken. */
const WORK_BUDGET = 3e7;
const MAX_ENDGAME_LAYOUTS = 1000;
const ENDGAME_BUDGET = 3e6;

/** The cells that are proven safe, or else one guess. None if every closed cell is a mine: the game is won. */
export function chooseMoves(position: Position): Coordinate[] {
  const analysis = analyse(position);
  const { cells } = position;
  const safe: Coordinate[] = [];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === CLOSED && analysis.probabilities[index] === 0) safe.push(coordinateOf(position, index));
  }
  if (safe.length > 0) return safe;
  const guess = bestGuess(position, analysis);
  return guess ? [guess] : [];
}

/** The best cell to open, given the position's analysis: a safe one if there is any. Undefined if the game is won. */
export function bestGuess(position: Position, { exact, probabilities: byIndex }: Analysis): Coordinate | undefined {
  const field = Field.of(position);
  let safest: number | undefined;
  let lowest = 1;
  for (let index = 0; index < field.cells.length; index++) {
    if (position.cells[index] !== CLOSED) continue;
    const cell = field.cells[index];
    if (byIndex[index] < lowest) {
      safest = cell;
      lowest = byIndex[index];
    }
    if (byIndex[index] === 1 && field.states[cell] === UNKNOWN) field.assign(cell, MINE);
  }
  if (safest === undefined) return undefined;
  if (!exact || lowest === 0) return field.coordinateOf(safest);
  field.propagate();
  return field.coordinateOf(withBudget(WORK_BUDGET, () => chooseGuess(new LayoutCounter(field))) ?? safest);
}

function chooseGuess(counter: LayoutCounter): number {
  const { field } = counter;
  const isolated = counter.sweeps.find(
    (sweep) => isIsolated(field, sweep) && toNumber(sweep.counts) <= MAX_ENDGAME_LAYOUTS,
  );
  let perfect: number | undefined;
  if (isolated) {
    perfect = withNestedBudget(ENDGAME_BUDGET, () => solveEndgame(field, cellsOf(isolated), isolated.fewest));
  } else if (toNumber(counter.total) <= MAX_ENDGAME_LAYOUTS) {
    perfect = withNestedBudget(ENDGAME_BUDGET, () => solveEndgame(field, field.unknownCells(), field.minesLeft));
  }
  return perfect ?? bestByLookahead(counter);
}

function cellsOf({ boxes }: Sweep): number[] {
  return boxes.flatMap((box) => box.cells);
}

/** A component with a fixed number of mines and no unknown neighbour can be solved without the rest of the board. */
function isIsolated(field: Field, sweep: Sweep): boolean {
  if (sweep.length > 1) return false;
  const cells = new Set(cellsOf(sweep));
  return [...cells].every((cell) => field.unknownNeighbours(cell).every((neighbour) => cells.has(neighbour)));
}
