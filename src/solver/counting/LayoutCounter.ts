/**
 * Counts the mine layouts of a whole board. The frontier (the unknown cells that touch a clue) falls into components,
 * which affect each other only through the mine total. Their counts are multiplied like polynomials, in a balanced
 * tree. The mines left over go anywhere in the interior: the unknown cells that touch no clue. Going back down the tree
 * gives each component the number of ways to fill the rest of the board, and from that its probabilities.
 */
import { type Field, MINE, UNKNOWN } from '../Field.ts';
import { ComponentSearch } from './components.ts';
import { addBinomials, addDotProduct, addProducts, isZero, probabilityFrom, ratio, setCount } from './counts.ts';
import { type CountsByMines, Sweep } from './Sweep.ts';
import { newCounts, spend, workspace } from './workspace.ts';

interface Product extends CountsByMines {
  readonly factors: readonly Part[];
}
type Part = Sweep | Product;

/** The cost of joining one component to the rest, where an addition costs 1. */
const JOIN_WORK = 100;

export class LayoutCounter {
  readonly field: Field;
  readonly sweeps: readonly Sweep[];
  readonly interiorSize: number;
  /** The number of layouts of the board, as an index into the workspace: see counts.ts. */
  readonly total = newCounts(1);
  /** The chance of a mine in an interior cell. Set by `computeProbabilities`. */
  interiorProbability = Number.NaN;
  private readonly frontier: Part;
  /** The mines in the interior when the frontier has as few as it can. */
  private readonly mostInteriorMines: number;
  /** The ways to fill the interior, for each number of mines in the frontier. */
  private readonly interiorWays: number;

  /** Counts the field as it is now. An `earlier` sweep is reused if its component has not changed. */
  constructor(field: Field, newClues: readonly number[] = field.clues(), earlier: readonly Sweep[] = []) {
    const search = new ComponentSearch(field);
    const sweeps: Sweep[] = [];
    const sweepFrom = (cell: number): void => {
      const component = search.from(cell);
      if (component) sweeps.push(new Sweep(component, field.stride));
    };
    for (const cell of newClues) sweepFrom(cell);
    for (const sweep of earlier) {
      const isIntact = sweep.clues.every(({ cell, unknownCount }) => field.unknownAround[cell] === unknownCount);
      if (isIntact && !search.hasReached(sweep.clues[0].cell)) sweeps.push(sweep);
      else for (const { cell } of sweep.clues) sweepFrom(cell);
    }

    this.field = field;
    this.sweeps = sweeps;
    this.interiorSize = sweeps.reduce((size, sweep) => size - sweep.cellCount, field.unknownCount);
    this.frontier = multiply(sweeps, 0, sweeps.length);
    const { fewest, length, counts } = this.frontier;
    this.mostInteriorMines = field.minesLeft - fewest;
    this.interiorWays = newCounts(length);
    spend(field.minesLeft + sweeps.length * JOIN_WORK);
    addBinomials(this.interiorWays, length, this.interiorSize, this.mostInteriorMines);
    addDotProduct(this.total, counts, this.interiorWays, length);
  }

  get isPossible(): boolean {
    return !isZero(this.total);
  }

  /** Sets the probability of the interior and of every box. */
  computeProbabilities(): void {
    const { length, counts } = this.frontier;
    const layouts = newCounts(length);
    let mined = 0;
    let clear = 0;
    for (let i = 0; i < length; i++) {
      addProducts(layouts + i, counts + i, 1, this.interiorWays + i);
      const weight = ratio(layouts + i, this.total);
      mined += weight * (this.mostInteriorMines - i);
      clear += weight * (this.interiorSize - this.mostInteriorMines + i);
    }
    this.interiorProbability = probabilityFrom(mined, clear);
    computePartProbabilities(this.frontier, this.interiorWays, this.total);
  }

  /** The chance of a mine in each cell. Counters share boxes, so call this straight after `computeProbabilities`. */
  probabilities(): Float64Array {
    const { states } = this.field;
    spend(states.length);
    const probabilities = new Float64Array(states.length);
    for (let cell = 0; cell < states.length; cell++) {
      if (states[cell] === UNKNOWN) probabilities[cell] = this.interiorProbability;
      else if (states[cell] === MINE) probabilities[cell] = 1;
    }
    for (const { boxes } of this.sweeps) {
      for (const box of boxes) for (const cell of box.cells) probabilities[cell] = box.probability;
    }
    return probabilities;
  }

  /**
   * Lets `assume` change the field, counts again, calls `inspect` with the new counter and the chance of the
   * hypothesis, and undoes the change. `assume` returns the clues that it adds. Returns what `inspect` does, or
   * undefined if no layout fits the hypothesis.
   */
  withHypothesis<Result>(
    assume: () => readonly number[],
    inspect: (outcome: LayoutCounter, chance: number) => Result,
  ): Result | undefined {
    const { field } = this;
    const { countsUsed, graphUsed } = workspace;
    const trailLength = field.trail.length;
    try {
      const newClues = assume();
      if (!field.propagate()) return undefined;
      const outcome = new LayoutCounter(field, newClues, this.sweeps);
      return outcome.isPossible ? inspect(outcome, ratio(outcome.total, this.total)) : undefined;
    } finally {
      field.undo(trailLength);
      workspace.countsUsed = countsUsed;
      workspace.graphUsed = graphUsed;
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

function computePartProbabilities(part: Part, weights: number, total: number): void {
  if (part instanceof Sweep) {
    part.computeProbabilities(weights, total);
    return;
  }
  for (let side = 0; side < part.factors.length; side++) {
    const factor = part.factors[side];
    const other = part.factors[1 - side];
    const ownWeights = newCounts(factor.length);
    for (let i = 0; i < factor.length; i++) addDotProduct(ownWeights + i, other.counts, weights + i, other.length);
    computePartProbabilities(factor, ownWeights, total);
  }
}
