/**
 * Counts the layouts of a whole board. The components are independent but for the mine total, so their tallies are
 * multiplied like polynomials, in a balanced tree, and the mines left over go anywhere in the sea: the unknown
 * cells that touch no clue. Going back down the tree tells each component how the rest weighs its own tally.
 */
import { type Field, MINE, UNKNOWN } from '../Field.ts';
import { ComponentSearch } from './components.ts';
import { addBinomials, addDotProduct, addProducts, chance, isZero, setCount, share } from './counts.ts';
import { Sweep, type Tally } from './Sweep.ts';
import { newCounts, spend, workspace } from './workspace.ts';

interface Product extends Tally {
  readonly factors: readonly Part[];
}
type Part = Sweep | Product;

/** The work of joining one component to the rest, beside that of one addition. */
const JOIN_WORK = 100;

export class Census {
  readonly field: Field;
  readonly sweeps: readonly Sweep[];
  readonly seaSize: number;
  /** The count of the board's layouts. */
  readonly total = newCounts(1);
  /** The chance of a mine in a cell of the sea, once the census has been weighed. */
  seaProbability = Number.NaN;
  private readonly frontier: Part;
  /** The mines in the sea when the frontier has its fewest. */
  private readonly mostInSea: number;
  /** The ways to fill the sea, for each entry of the frontier's tally. */
  private readonly seaWays: number;

  /** Counts the field as it stands. Components of an earlier census are reused if nothing has touched them since. */
  constructor(field: Field, newClues: readonly number[] = field.clues(), earlier: readonly Sweep[] = []) {
    const search = new ComponentSearch(field);
    const sweeps: Sweep[] = [];
    const sweepFrom = (cell: number): void => {
      const component = search.from(cell);
      if (component) sweeps.push(new Sweep(component, field.stride));
    };
    for (const cell of newClues) sweepFrom(cell);
    for (const sweep of earlier) {
      const isIntact = sweep.clues.every(({ cell, room }) => field.unknownAround[cell] === room);
      if (isIntact && !search.hasReached(sweep.clues[0].cell)) sweeps.push(sweep);
      else for (const { cell } of sweep.clues) sweepFrom(cell);
    }

    this.field = field;
    this.sweeps = sweeps;
    this.seaSize = sweeps.reduce((size, sweep) => size - sweep.cellCount, field.unknownCount);
    this.frontier = multiply(sweeps, 0, sweeps.length);
    const { fewest, length, counts } = this.frontier;
    this.mostInSea = field.minesLeft - fewest;
    this.seaWays = newCounts(length);
    spend(field.minesLeft + sweeps.length * JOIN_WORK);
    addBinomials(this.seaWays, length, this.seaSize, this.mostInSea);
    addDotProduct(this.total, counts, this.seaWays, length);
  }

  get isPossible(): boolean {
    return !isZero(this.total);
  }

  /** Sets the probability of the sea and of every box. */
  weigh(): void {
    const { length, counts } = this.frontier;
    const layouts = newCounts(length);
    let mined = 0;
    let clear = 0;
    for (let i = 0; i < length; i++) {
      addProducts(layouts + i, counts + i, 1, this.seaWays + i);
      const weight = share(layouts + i, this.total);
      mined += weight * (this.mostInSea - i);
      clear += weight * (this.seaSize - this.mostInSea + i);
    }
    this.seaProbability = chance(mined, clear);
    weighPart(this.frontier, this.seaWays, this.total);
  }

  /** The chance of a mine in each of the field's cells. The census must be the last to have been weighed. */
  probabilities(): Float64Array {
    const { states } = this.field;
    spend(states.length);
    const probabilities = new Float64Array(states.length);
    for (let cell = 0; cell < states.length; cell++) {
      if (states[cell] === UNKNOWN) probabilities[cell] = this.seaProbability;
      else if (states[cell] === MINE) probabilities[cell] = 1;
    }
    for (const { boxes } of this.sweeps) {
      for (const box of boxes) for (const cell of box.cells) probabilities[cell] = box.probability;
    }
    return probabilities;
  }

  /**
   * Supposes something of the field, lets `inspect` see the census that follows and its chance, and takes it all back.
   * `suppose` returns the clues that it adds. Nothing is inspected if no layout fits.
   */
  imagine(suppose: () => readonly number[], inspect: (outcome: Census, chance: number) => void): void {
    const { field } = this;
    const { countsUsed, linksUsed } = workspace;
    const trailLength = field.trail.length;
    try {
      const newClues = suppose();
      if (!field.propagate()) return;
      const outcome = new Census(field, newClues, this.sweeps);
      if (outcome.isPossible) inspect(outcome, share(outcome.total, this.total));
    } finally {
      field.undo(trailLength);
      workspace.countsUsed = countsUsed;
      workspace.linksUsed = linksUsed;
    }
  }
}

function multiply(sweeps: readonly Sweep[], from: number, to: number): Part {
  if (to - from === 1) return sweeps[from];
  if (to === from) {
    const counts = newCounts(1);
    setCount(counts, 1);
    return { fewest: 0, length: 1, counts, factors: [] };
  }
  const left = multiply(sweeps, from, (from + to) >> 1);
  const right = multiply(sweeps, (from + to) >> 1, to);
  spend(3 * left.length * right.length);
  const length = Math.max(left.length + right.length - 1, 0);
  const counts = newCounts(length);
  for (let i = 0; i < left.length; i++) addProducts(counts + i, right.counts, right.length, left.counts + i);
  return { fewest: left.fewest + right.fewest, length, counts, factors: [left, right] };
}

function weighPart(part: Part, weights: number, total: number): void {
  if (part instanceof Sweep) {
    part.weigh(weights, total);
    return;
  }
  for (let side = 0; side < part.factors.length; side++) {
    const factor = part.factors[side];
    const other = part.factors[1 - side];
    const ownWeights = newCounts(factor.length);
    for (let i = 0; i < factor.length; i++) addDotProduct(ownWeights + i, other.counts, weights + i, other.length);
    weighPart(factor, ownWeights, total);
  }
}
