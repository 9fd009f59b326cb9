/**
 * Finds the 50/50s that the board may hold. Two sets of cells form a 50/50 when one is all mines, the other is all
 * safe, and every cell whose number could tell which is which is a mine. Half of such layouts are lost whatever the
 * player does, so part of the risk of guessing there is unavoidable. If all of it is, the guess is free, and best taken
 * at once, while its number can still help elsewhere. Free guesses are not equally good: one may show a number that
 * tells the other layouts apart, where another shows the same number in all of them.
 */
import type { Coordinate } from '../../model/layout.ts';
import { ANALYSIS_BUDGET } from '../analyse.ts';
import { LayoutCounter } from '../counting/LayoutCounter.ts';
import { spend, withBudget } from '../counting/workspace.ts';
import { Field, MINE, SAFE, UNKNOWN } from '../Field.ts';
import type { Position } from '../position.ts';

export interface FiftyFifty {
  readonly cells: readonly number[];
  /** The unknown cells whose numbers would tell the two halves apart, unless they are mines. */
  readonly resolvers: readonly number[];
  /** The chance of losing to it: that the cells are a 50/50, with the mines in one given half. */
  readonly loss: number;
}

/** A candidate is counted exactly only if a quick estimate, taking its cells as independent, is above this. */
const MIN_LIKELIHOOD = 0.005;

const ROUNDING_ERROR = 1e-9;

/** The 50/50's cells at which all the risk of a guess is unavoidable. */
export function freeGuesses({ cells, loss }: FiftyFifty, probabilities: Float64Array): number[] {
  return cells.filter((cell) => probabilities[cell] <= loss * (1 + ROUNDING_ERROR));
}

/** Whether the cell is part of a 50/50 that nothing can ever resolve. */
export function isInFiftyFifty(place: Coordinate, position: Position): boolean {
  const field = Field.of(position);
  const cell = field.cellAt(place);
  const answer = withBudget(2 * ANALYSIS_BUDGET, () => {
    const counter = new LayoutCounter(field);
    counter.computeProbabilities();
    const probabilities = counter.probabilities();
    return findFiftyFifties(counter, probabilities).some((fiftyFifty) =>
      freeGuesses(fiftyFifty, probabilities).includes(cell),
    );
  });
  return answer ?? false;
}

export function findFiftyFifties(counter: LayoutCounter, probabilities: Float64Array): FiftyFifty[] {
  const { field } = counter;
  const { stride, states } = field;
  // The chance that a cell will never show a number, because it is a mine or off the board.
  const noNumberChance = new Float64Array(states.length).fill(1);
  for (let index = 0; index < field.cells.length; index++) {
    const cell = field.cells[index];
    noNumberChance[cell] = probabilities[cell];
  }
  const rowOfThree = (cell: number, step: number): number =>
    noNumberChance[cell - step] * noNumberChance[cell] * noNumberChance[cell + step];
  const lowerRisk = (first: number, second: number): number => Math.min(probabilities[first], probabilities[second]);

  const candidates = findChains(counter);
  for (const cell of field.unknownCells()) {
    // Among eight unknown neighbours a 50/50 is unlikely, and there are too many such cells to try.
    if (field.unknownAround[cell] === 8) continue;
    const right = cell + 1;
    const below = cell + stride;
    // A pair is resolved only by the cells beyond its ends, and a 2×2 square only by those at its corners.
    if (states[right] === UNKNOWN) {
      const unresolvable = rowOfThree(cell - 1, stride) * rowOfThree(right + 1, stride);
      if (unresolvable * lowerRisk(cell, right) > MIN_LIKELIHOOD) candidates.push([[cell], [right]]);
    }
    if (states[below] !== UNKNOWN) continue;
    const unresolvable = rowOfThree(cell - stride, 1) * rowOfThree(below + stride, 1);
    if (unresolvable * lowerRisk(cell, below) > MIN_LIKELIHOOD) candidates.push([[cell], [below]]);
    if (states[right] !== UNKNOWN || states[below + 1] !== UNKNOWN) continue;
    const above = noNumberChance[cell - stride - 1] * noNumberChance[right - stride + 1];
    const beneath = noNumberChance[below + stride - 1] * noNumberChance[below + stride + 2];
    if (above * beneath * lowerRisk(cell, right) * lowerRisk(below, below + 1) > MIN_LIKELIHOOD) {
      candidates.push([
        [cell, below + 1],
        [right, below],
      ]);
    }
  }

  const found: FiftyFifty[] = [];
  for (const [firstHalf, secondHalf] of candidates) {
    const distinguishing = distinguishingCells(field, firstHalf, secondHalf);
    if (distinguishing.some((cell) => noNumberChance[cell] === 0)) continue;
    const resolvers = distinguishing.filter((cell) => states[cell] === UNKNOWN);
    const assume = (): number[] => {
      for (const cell of [...firstHalf, ...resolvers]) field.assign(cell, MINE);
      for (const cell of secondHalf) field.assign(cell, SAFE);
      return [];
    };
    const loss = counter.withHypothesis(assume, (_, chance) => chance);
    if (loss !== undefined) found.push({ cells: [...firstHalf, ...secondHalf], resolvers, loss });
  }
  return found;
}

/** Runs of four or more cells, linked by clues that need one mine in two cells, as their two alternating halves. */
function findChains({ field, sweeps }: LayoutCounter): number[][][] {
  let pairs = sweeps.flatMap(({ clues }) =>
    clues.filter(({ unknownCount }) => unknownCount === 2).map(({ cell }) => field.unknownNeighbours(cell)),
  );
  const chains: number[][][] = [];
  while (pairs.length > 1) {
    const halves = [[pairs[0][0]], [pairs[0][1]]];
    // Adds the pairs that share a cell with the chain, until a pass over the rest adds none.
    let hasGrown = true;
    while (hasGrown) {
      spend(10 * pairs.length);
      const rest: number[][] = [];
      for (const [first, second] of pairs) {
        const side = halves.findIndex((half) => half.includes(first) || half.includes(second));
        if (side < 0) {
          rest.push([first, second]);
          continue;
        }
        const other = halves[side].includes(first) ? second : first;
        if (!halves[1 - side].includes(other)) halves[1 - side].push(other);
      }
      hasGrown = rest.length < pairs.length;
      pairs = rest;
    }
    if (halves[0].length > 1 && halves[0].length === halves[1].length) chains.push(halves);
  }
  return chains;
}

/** The other cells that touch more of one half than of the other. */
function distinguishingCells(field: Field, firstHalf: readonly number[], secondHalf: readonly number[]): number[] {
  const cells = [...firstHalf, ...secondHalf];
  const distinguishing: number[] = [];
  for (const cell of cells) {
    for (let side = 0; side < 8; side++) {
      const other = cell + field.neighbourOffsets[side];
      let balance = 0;
      for (const member of firstHalf) if (field.touches(other, member)) balance++;
      for (const member of secondHalf) if (field.touches(other, member)) balance--;
      if (balance !== 0 && !cells.includes(other) && !distinguishing.includes(other)) distinguishing.push(other);
    }
  }
  return distinguishing;
}
