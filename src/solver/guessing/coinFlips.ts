/**
 * Finds the 50/50s that the board may hold. Two sets of cells are a coin flip when one is mined, the other is clear,
 * and every cell that could tell which is which is a mine. Half of such layouts are lost whatever the player does,
 * so the risk of guessing there is partly paid already. If it is all paid, the guess is free and best taken at
 * once, while its number can still help elsewhere.
 */
import type { Census } from '../counting/Census.ts';
import { type Field, MINE, SAFE, UNKNOWN } from '../Field.ts';

export interface CoinFlip {
  readonly cells: readonly number[];
  /** The unknown cells that can tell the two sides apart, unless they are mines. */
  readonly witnesses: readonly number[];
  /** The chance that the cells are a coin flip and that it falls one given way. */
  readonly loss: number;
}

/** A coin flip is worth counting if, taking its cells as independent, it seems at least this likely. */
const WORTH_COUNTING = 0.004;

export function findCoinFlips(census: Census, probabilities: Float64Array): CoinFlip[] {
  const { field } = census;
  const { stride, states } = field;
  const flips: CoinFlip[] = [];
  function consider(heads: readonly number[], tails: readonly number[], watchers: readonly number[]): void {
    let likelihood = Math.min(probabilities[heads[0]], probabilities[tails[0]]);
    for (const cell of watchers) likelihood *= field.isOnBoard(cell) ? probabilities[cell] : 1;
    if (likelihood < WORTH_COUNTING) return;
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

  // Only the cells beyond the ends of a pair see one half and not the other; of a square, those at its corners.
  const couldHide = (cell: number): boolean => probabilities[cell] > census.seaProbability || !field.isOnBoard(cell);
  for (const cell of field.unknownCells()) {
    for (let turn = 0; turn < 2; turn++) {
      const along = turn === 0 ? 1 : stride;
      const across = turn === 0 ? stride : 1;
      const before = cell - along;
      const after = cell + 2 * along;
      if (states[cell + along] !== UNKNOWN || !(couldHide(before) || couldHide(after) || census.seaSize < 40)) continue;
      consider(
        [cell],
        [cell + along],
        [before - across, before, before + across, after - across, after, after + across],
      );
    }
    const below = cell + stride;
    if (states[cell + 1] !== UNKNOWN || states[below] !== UNKNOWN || states[below + 1] !== UNKNOWN) continue;
    const corners = [cell - stride - 1, cell - stride + 2, below + stride - 1, below + stride + 2];
    if (corners.filter(couldHide).length >= 2) consider([cell, below + 1], [cell + 1, below], corners);
  }
  for (const [heads, tails] of findChains(census)) consider(heads, tails, watchersOf(field, heads, tails));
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
function watchersOf({ steps }: Field, heads: readonly number[], tails: readonly number[]): number[] {
  const balance = new Map<number, number>();
  for (const step of steps) {
    for (const cell of heads) balance.set(cell + step, (balance.get(cell + step) ?? 0) + 1);
    for (const cell of tails) balance.set(cell + step, (balance.get(cell + step) ?? 0) - 1);
  }
  return [...balance.keys()].filter(
    (cell) => balance.get(cell) !== 0 && !heads.includes(cell) && !tails.includes(cell),
  );
}
