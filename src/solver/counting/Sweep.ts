/**
 * Counts one component along its graph. Going forward gives the ways to reach each state with each number of mines,
 * and so the component's layouts. Going backward gives the ways to finish the whole board from each state. Their
 * product across an edge is the number of layouts in which that box holds that many mines.
 */
import type { Box, BoxedClue, Component } from './components.ts';
import { addDotProduct, addMultiple, chance, setCount, share } from './counts.ts';
import { buildGraph, FEWEST, type Layer, MOST, NO_STATE, OFFSET, STATE_SIZE } from './sweepGraph.ts';
import { sweepOrder } from './sweepOrder.ts';
import { clearCounts, newCounts, spend, workspace } from './workspace.ts';

/** The layouts of a part of the board: `length` counts from `counts` on, for `fewest` mines and upwards. */
export interface Tally {
  readonly fewest: number;
  readonly length: number;
  readonly counts: number;
}

/** WAYS[cells][mines], for a box of up to eight cells. */
const WAYS = [[1]];
for (let cells = 1; cells <= 8; cells++) {
  WAYS.push([...WAYS[cells - 1], 0].map((ways, mines) => ways + (WAYS[cells - 1][mines - 1] ?? 0)));
}

/** A sweep with more counts than this keeps only some layers, and works out the rest again on its way back. */
const MAX_KEPT_COUNTS = 1 << 20;
/** The work of laying out one box, and of weighing it, beside that of one addition. */
const BOX_WORK = 200;
const WEIGHING_WORK = 20;

export class Sweep implements Tally {
  /** In the order of the sweep. */
  readonly boxes: readonly Box[];
  readonly clues: readonly BoxedClue[];
  readonly cellCount: number = 0;
  readonly fewest: number = 0;
  /** 0 if the clues contradict each other. */
  readonly length: number = 0;
  readonly counts: number = 0;
  private readonly layers: readonly Layer[];
  /** Every so many layers, one keeps its counts. Those in between share their memory with the other stretches. */
  private readonly stretch: number;
  /** The counts in the widest layer, and in all. */
  private readonly widest: number = 0;
  private readonly countsLength: number = 0;

  constructor(component: Component, stride: number) {
    spend(component.boxes.length * BOX_WORK);
    this.clues = component.clues;
    this.boxes = sweepOrder(component, stride);
    this.layers = buildGraph(this.boxes, this.clues);
    const { boxes, layers } = this;
    for (let step = 0; step < boxes.length; step++) {
      this.cellCount += boxes[step].cells.length;
      this.widest = Math.max(this.widest, layers[step + 1].countsLength);
      this.countsLength += layers[step + 1].countsLength;
    }
    this.stretch = this.countsLength > MAX_KEPT_COUNTS ? Math.ceil(Math.sqrt(boxes.length)) : 1;
    const last = layers[boxes.length];
    if (last.stateCount === 0) return;

    spend(this.countsLength * 2);
    this.placeCounts();
    setCount(layers[0].counts, 1);
    for (let step = 0; step < boxes.length; step++) this.forward(step);
    this.fewest = workspace.links[last.states + FEWEST];
    this.length = last.countsLength;
    this.counts = last.counts;
  }

  /**
   * Sets each box's probability. `weights` holds, for each number of mines in this component, the ways to fill the
   * rest of the board; `total` is the number of layouts of the whole board.
   */
  weigh(weights: number, total: number): void {
    const { boxes, stretch } = this;
    // With a fixed number of mines, the rest of the board makes no difference.
    if (this.length === 1 && !Number.isNaN(boxes[0].probability)) return;
    spend(this.countsLength * (stretch === 1 ? 4 : 6) + boxes.length * WEIGHING_WORK);
    const { countsUsed } = workspace;
    let ahead = newCounts(this.widest);
    let behind = newCounts(this.widest);
    const byMines = newCounts(WAYS.length);
    addMultiple(ahead, weights, this.length, 1);
    for (let step = boxes.length - 1; step >= 0; step--) {
      if (step === boxes.length - 1 || (step + 1) % stretch === 0) {
        for (let again = step - (step % stretch); again < step; again++) this.forward(again);
      }
      const size = boxes[step].cells.length;
      clearCounts(byMines, size + 1);
      this.backward(step, ahead, behind, byMines);
      let mined = 0;
      let clear = 0;
      for (let mines = 0; mines <= size; mines++) {
        const weight = share(byMines + mines, total) * WAYS[size][mines];
        mined += weight * mines;
        clear += weight * (size - mines);
      }
      boxes[step].probability = chance(mined, clear);
      const spare = ahead;
      ahead = behind;
      behind = spare;
    }
    workspace.countsUsed = countsUsed;
  }

  private placeCounts(): void {
    const { layers, stretch } = this;
    const isKept = (step: number): boolean => step % stretch === 0 || step === layers.length - 1;
    let longestStretch = 0;
    for (let step = 0, used = 0; step < layers.length; step++) {
      layers[step].counts = isKept(step) ? newCounts(layers[step].countsLength) : used;
      used = isKept(step) ? 0 : used + layers[step].countsLength;
      longestStretch = Math.max(longestStretch, used);
    }
    const shared = newCounts(longestStretch);
    for (let step = 0; step < layers.length; step++) if (!isKept(step)) layers[step].counts += shared;
  }

  private forward(step: number): void {
    const { links } = workspace;
    const layer = this.layers[step];
    const next = this.layers[step + 1];
    const ways = WAYS[this.boxes[step].cells.length];
    clearCounts(next.counts, next.countsLength);
    for (let state = layer.states, edge = layer.edges; state < layer.edges; state += STATE_SIZE) {
      const fewest = links[state + FEWEST];
      const length = links[state + MOST] - fewest + 1;
      for (let mines = 0; mines < ways.length; mines++) {
        const target = links[edge++];
        if (target === NO_STATE) continue;
        const offset = links[target + OFFSET] + fewest + mines - links[target + FEWEST];
        addMultiple(next.counts + offset, layer.counts + links[state + OFFSET], length, ways[mines]);
      }
    }
  }

  /** From the ways to finish after a box (`ahead`), finds those before it (`behind`) and the box's own tallies. */
  private backward(step: number, ahead: number, behind: number, byMines: number): void {
    const { links } = workspace;
    const layer = this.layers[step];
    const ways = WAYS[this.boxes[step].cells.length];
    clearCounts(behind, layer.countsLength);
    for (let state = layer.states, edge = layer.edges; state < layer.edges; state += STATE_SIZE) {
      const fewest = links[state + FEWEST];
      const length = links[state + MOST] - fewest + 1;
      for (let mines = 0; mines < ways.length; mines++) {
        const target = links[edge++];
        if (target === NO_STATE) continue;
        const finishes = ahead + links[target + OFFSET] + fewest + mines - links[target + FEWEST];
        addMultiple(behind + links[state + OFFSET], finishes, length, ways[mines]);
        addDotProduct(byMines + mines, layer.counts + links[state + OFFSET], finishes, length);
      }
    }
  }
}
