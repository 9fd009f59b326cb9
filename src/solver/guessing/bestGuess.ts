/**
 * Chooses the cell to open when none is proven safe. In order: a 50/50 that cannot be avoided; perfect play, if few
 * enough layouts remain, on an island or on the whole board; and otherwise the cell with the best prospects.
 */
import type { Coordinate } from '../../model/layout.ts';
import type { Analysis } from '../analyse.ts';
import { Census } from '../counting/Census.ts';
import { toNumber } from '../counting/counts.ts';
import type { Sweep } from '../counting/Sweep.ts';
import { withAllowance, withBudget } from '../counting/workspace.ts';
import { Field, MINE, UNKNOWN } from '../Field.ts';
import { CLOSED, type Position } from '../position.ts';
import { findCoinFlips, isFree } from './coinFlips.ts';
import { solveEndgame } from './endgame.ts';
import { Lookahead } from './Lookahead.ts';
import { appealsOf, shortlist } from './shortlist.ts';

/** Past this much work, the safest cell is taken. */
const WORK = 3e7;
const ENDGAME_LAYOUTS = 1000;
const ENDGAME_WORK = 3e6;

const SHORTLIST = 8;
const FINALISTS = 5;
/** A finalist is worth at least this share of the leader. */
const CLOSE = 0.975;
const FURTHER_MOVES = 2;
/** How much a guess's peril takes from its worth. */
const PERIL = 0.79;

/** The best cell to open, given the position's analysis: a safe one if there is any. Undefined if the game is won. */
export function bestGuess(position: Position, { exact, probabilities: byIndex }: Analysis): Coordinate | undefined {
  const field = Field.of(position);
  let safest: number | undefined;
  let lowest = 1;
  for (let index = 0; index < field.cells.length; index++) {
    if (position.cells[index] !== CLOSED) continue;
    const cell = field.cells[index];
    if (byIndex[index] < lowest) [safest, lowest] = [cell, byIndex[index]];
    if (byIndex[index] === 1 && field.states[cell] === UNKNOWN) field.settle(cell, MINE);
  }
  if (safest === undefined) return undefined;
  if (!exact || lowest === 0) return field.coordinateOf(safest);
  field.propagate();
  return field.coordinateOf(withBudget(WORK, () => deliberate(new Census(field))) ?? safest);
}

function deliberate(census: Census): number {
  const { field } = census;
  census.weigh();
  const probabilities = census.probabilities();
  const flips = findCoinFlips(census, probabilities);
  for (const flip of flips) {
    const free = flip.cells.find((cell) => isFree(flip, probabilities[cell]));
    if (free !== undefined) return free;
  }

  const island = census.sweeps.find((sweep) => isIsland(field, sweep) && toNumber(sweep.counts) <= ENDGAME_LAYOUTS);
  let perfect: number | undefined;
  if (island) {
    perfect = withAllowance(ENDGAME_WORK, () => solveEndgame(field, cellsOf(island), island.fewest));
  } else if (toNumber(census.total) <= ENDGAME_LAYOUTS) {
    perfect = withAllowance(ENDGAME_WORK, () => solveEndgame(field, field.unknownCells(), field.minesLeft));
  }
  return perfect ?? bestProspect(census, probabilities, appealsOf(probabilities, flips));
}

function cellsOf({ boxes }: Sweep): number[] {
  return boxes.flatMap((box) => box.cells);
}

/** A component with a fixed number of mines and no unknown neighbour is a game of its own. */
function isIsland(field: Field, sweep: Sweep): boolean {
  if (sweep.length > 1) return false;
  const cells = new Set(cellsOf(sweep));
  return [...cells].every((cell) => field.unknownNeighbours(cell).every((neighbour) => cells.has(neighbour)));
}

/** Looks one move past each cell of a shortlist, and further past the best few if they are close. */
function bestProspect(census: Census, probabilities: Float64Array, appeals: Float64Array): number {
  const lookahead = new Lookahead(census);
  function rank(cells: readonly number[], moves: number): { cell: number; worth: number }[] {
    const worthOf = (cell: number): number =>
      appeals[cell] * (1 - PERIL * lookahead.perilOf(cell, 1 - probabilities[cell], moves));
    return cells.map((cell) => ({ cell, worth: worthOf(cell) })).sort((first, second) => second.worth - first.worth);
  }
  const ranked = rank(shortlist(census, probabilities, appeals, SHORTLIST), 0);
  const finalists = ranked
    .filter(({ worth }, place) => place < FINALISTS && worth >= ranked[0].worth * CLOSE)
    .map(({ cell }) => cell);
  return finalists.length > 1 ? rank(finalists, FURTHER_MOVES)[0].cell : ranked[0].cell;
}
