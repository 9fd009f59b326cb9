/**
 * Finds the 50/50s that the board may hold. Two sets of cells are a coin flip when one is mined, the other is clear,
 * and every cell that could tell which is which is a mine. Half of such layouts are lost whatever the player does,
 * so the risk of guessing there is partly paid already. If it is all paid, the guess is free and best taken at
 * once, while its number can still help elsewhere.
 */
import type { Census } from '../counting/Census.ts';
import { spend } from '../counting/workspace.ts';
import { type Field, MINE, SAFE, UNKNOWN } from '../Field.ts';

export interface CoinFlip {
  readonly cells: readonly number[];
  /** The unknown cells that can tell the two sides apart, unless they are mines. */
  readonly witnesses: readonly number[];
  /** The chance that the cells are a coin flip and that it falls one given way. */
  readonly loss: number;
}

/** A coin flip is worth counting if, taking its cells as independent, it seems at least this likely. */
const WORTH_COUNTING = 0.005;

const ROUNDING = 1e-9;

/** Whether all the risk of a guess at one of the flip's cells is paid already. */
export function isFree({ loss }: CoinFlip, risk: number): boolean {
  return risk <= loss * (1 + ROUNDING);
}

export function findCoinFlips(census: Census, probabilities: Float64Array): CoinFlip[] {
  const { field } = census;
  const { stride, states } = field;
  // The chance that a cell can tell nothing, because it is a mine or off the board.
  const silence = new Float64Array(states.length).fill(1);
  for (let index = 0; index < field.cells.length; index++)
    silence[field.cells[index]] = probabilities[field.cells[index]];
  const rowOfThree = (cell: number, step: number): number =>
    silence[cell - step] * silence[cell] * silence[cell + step];
  const either = (first: number, second: number): number => Math.min(probabilities[first], probabilities[second]);

  const shapes = findChains(census);
  for (const cell of field.unknownCells()) {
    // Out in the open, a coin flip is as unlikely in one place as in the next, and there are too many places.
    if (field.unknownAround[cell] === 8) continue;
    const right = cell + 1;
    const below = cell + stride;
    // Only the cells beyond the ends of a pair see one half and not the other; of a square, those at its corners.
    if (states[right] === UNKNOWN) {
      const hidden = rowOfThree(cell - 1, stride) * rowOfThree(right + 1, stride);
      if (hidden * either(cell, right) > WORTH_COUNTING) shapes.push([[cell], [right]]);
    }
    if (states[below] !== UNKNOWN) continue;
    const hidden = rowOfThree(cell - stride, 1) * rowOfThree(below + stride, 1);
    if (hidden * either(cell, below) > WORTH_COUNTING) shapes.push([[cell], [below]]);
    if (states[right] !== UNKNOWN || states[below + 1] !== UNKNOWN) continue;
    const above = silence[cell - stride - 1] * silence[right - stride + 1];
    const beneath = silence[below + stride - 1] * silence[below + stride + 2];
    if (above * beneath * either(cell, right) * either(below, below + 1) > WORTH_COUNTING) {
      shapes.push([
        [cell, below + 1],
        [right, below],
      ]);
    }
  }

  const flips: CoinFlip[] = [];
  for (const [heads, tails] of shapes) {
    const watchers = watchersOf(field, heads, tails);
    if (watchers.some((cell) => silence[cell] === 0)) continue;
    const witnesses = watchers.filter((cell) => states[cell] === UNKNOWN);
    census.imagine(
      () => {
        for (const cell of [...heads, ...witnesses]) field.settle(cell, MINE);
        for (const cell of tails) field.settle(cell, SAFE);
        return [];
      },
      (_, loss) => flips.push({ cells: [...heads, ...tails], witnesses, loss }),
    );
  }
  return flips;
}

/** Runs of four or more cells, linked by clues that owe one mine to two cells, as their two alternating halves. */
function findChains({ field, sweeps }: Census): number[][][] {
  let links = sweeps.flatMap(({ clues }) =>
    clues.filter(({ room }) => room === 2).map(({ cell }) => field.unknownNeighbours(cell)),
  );
  const chains: number[][][] = [];
  while (links.length > 1) {
    const halves = [[links[0][0]], [links[0][1]]];
    for (let before = 0; before !== links.length; ) {
      before = links.length;
      spend(10 * links.length);
      links = links.filter((link) => {
        const side = halves.findIndex((half) => half.includes(link[0]) || half.includes(link[1]));
        if (side < 0) return true;
        const other = halves[side].includes(link[0]) ? link[1] : link[0];
        if (!halves[1 - side].includes(other)) halves[1 - side].push(other);
        return false;
      });
    }
    if (halves[0].length > 1 && halves[0].length === halves[1].length) chains.push(halves);
  }
  return chains;
}

/** The other cells that touch more of one half than of the other. */
function watchersOf(field: Field, heads: readonly number[], tails: readonly number[]): number[] {
  const cells = [...heads, ...tails];
  const watchers: number[] = [];
  for (const cell of cells) {
    for (let side = 0; side < 8; side++) {
      const other = cell + field.steps[side];
      let balance = 0;
      for (const head of heads) if (field.touches(other, head)) balance++;
      for (const tail of tails) if (field.touches(other, tail)) balance--;
      if (balance !== 0 && !cells.includes(other) && !watchers.includes(other)) watchers.push(other);
    }
  }
  return watchers;
}
