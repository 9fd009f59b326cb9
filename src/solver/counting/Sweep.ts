/**
 * Counts the layouts of one component by dynamic programming over its graph: see sweepGraph.ts. The forward pass gives
 * the ways to reach each state with each number of mines, and so the component's layouts. The backward pass gives the
 * ways to finish the whole board from each state. Their product across an edge is the number of layouts in which that
 * box holds that many mines. The passes are tuned for speed, and work on indexes into the workspace.
 */
import type { CellBox, Component, ComponentClue } from './components.ts';
import { addDotProduct, addMultiple, probabilityFrom, ratio, setCount } from './counts.ts';
import { buildGraph, FEWEST, type Layer, MOST, NO_STATE, OFFSET, STATE_SIZE } from './sweepGraph.ts';
import { sweepOrder } from './sweepOrder.ts';
import { clearCounts, newCounts, spend, workspace } from './workspace.ts';

/** The layouts of a part of the board: `length` counts from index `counts` on, for `fewest` mines and upwards. */
export interface CountsByMines {
  readonly fewest: number;
  readonly length: number;
  readonly counts: number;
}

/** Pascal's triangle: WAYS[cells][mines] is the number of ways to put that many mines in a box of up to eight cells. */
const WAYS = [[1]];
for (let cells = 1; cells <= 8; cells++) {
  WAYS.push([...WAYS[cells - 1], 0].map((ways, mines) => ways + (WAYS[cells - 1][mines - 1] ?? 0)));
}

/** A sweep with more counts than this keeps only some layers, and works out the rest again on its way back. */
const MAX_KEPT_COUNTS = 1 << 20;
/** The cost of one box in building the graph and in the backward pass, where an addition costs 1. */
const BOX_WORK = 200;
const BACKWARD_BOX_WORK = 20;

export class Sweep implements CountsByMines {
  /** In the order of the sweep. */
  readonly boxes: readonly CellBox[];
  readonly clues: readonly ComponentClue[];
  readonly cellCount: number = 0;
  readonly fewest: number = 0;
  /** 0 if the clues contradict each other. */
  readonly length: number = 0;
  readonly counts: number = 0;
  private readonly layers: readonly Layer[];
  /** Every so many layers, one keeps its counts. The layers in between share memory and are computed again. */
  private readonly checkpointInterval: number;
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
    this.checkpointInterval = this.countsLength > MAX_KEPT_COUNTS ? Math.ceil(Math.sqrt(boxes.length)) : 1;
    const last = layers[boxes.length];
    if (last.stateCount === 0) return;

    spend(this.countsLength * 2);
    this.allocateCounts();
    setCount(layers[0].counts, 1);
    for (let step = 0; step < boxes.length; step++) this.forward(step);
    this.fewest = workspace.graph[last.states + FEWEST];
    this.length = last.countsLength;
    this.counts = last.counts;
  }

  /**
   * Sets each box's probability. `weights` holds, for each number of mines in this component, the ways to fill the
   * rest of the board; `total` is the number of layouts of the whole board.
   */
  computeProbabilities(weights: number, total: number): void {
    const { boxes, checkpointInterval } = this;
    // With a fixed number of mines, the rest of the board makes no difference.
    if (this.length === 1 && !Number.isNaN(boxes[0].probability)) return;
    spend(this.countsLength * (checkpointInterval === 1 ? 4 : 6) + boxes.length * BACKWARD_BOX_WORK);
    const { countsUsed } = workspace;
    let ahead = newCounts(this.widest);
    let behind = newCounts(this.widest);
    const byMines = newCounts(WAYS.length);
    addMultiple(ahead, weights, this.length, 1);
    for (let step = boxes.length - 1; step >= 0; step--) {
      if (step === boxes.length - 1 || (step + 1) % checkpointInterval === 0) {
        for (let again = step - (step % checkpointInterval); again < step; again++) this.forward(again);
      }
      const size = boxes[step].cells.length;
      clearCounts(byMines, size + 1);
      this.backward(step, ahead, behind, byMines);
      let mined = 0;
      let clear = 0;
      for (let mines = 0; mines <= size; mines++) {
        const weight = ratio(byMines + mines, total) * WAYS[size][mines];
        mined += weight * mines;
        clear += weight * (size - mines);
      }
      boxes[step].probability = probabilityFrom(mined, clear);
      const spare = ahead;
      ahead = behind;
      behind = spare;
    }
    workspace.countsUsed = countsUsed;
  }

  private allocateCounts(): void {
    const { layers, checkpointInterval } = this;
    const isKept = (step: number): boolean => step % checkpointInterval === 0 || step === layers.length - 1;
    let sharedLength = 0;
    let used = 0;
    for (let step = 0; step < layers.length; step++) {
      layers[step].counts = isKept(step) ? newCounts(layers[step].countsLength) : used;
      used = isKept(step) ? 0 : used + layers[step].countsLength;
      sharedLength = Math.max(sharedLength, used);
    }
    const shared = newCounts(sharedLength);
    for (let step = 0; step < layers.length; step++) if (!isKept(step)) layers[step].counts += shared;
  }

  private forward(step: number): void {
    const { graph } = workspace;
    const layer = this.layers[step];
    const next = this.layers[step + 1];
    const ways = WAYS[this.boxes[step].cells.length];
    clearCounts(next.counts, next.countsLength);
    let edge = layer.edges;
    for (let state = layer.states; state < layer.edges; state += STATE_SIZE) {
      const fewest = graph[state + FEWEST];
      const length = graph[state + MOST] - fewest + 1;
      for (let mines = 0; mines < ways.length; mines++) {
        const target = graph[edge + mines];
        if (target === NO_STATE) continue;
        const offset = graph[target + OFFSET] + fewest + mines - graph[target + FEWEST];
        addMultiple(next.counts + offset, layer.counts + graph[state + OFFSET], length, ways[mines]);
      }
      edge += ways.length;
    }
  }

  /** From the ways to finish after a box (`ahead`), finds those before it (`behind`) and the box's own counts. */
  private backward(step: number, ahead: number, behind: number, byMines: number): void {
    const { graph } = workspace;
    const layer = this.layers[step];
    const ways = WAYS[this.boxes[step].cells.length];
    clearCounts(behind, layer.countsLength);
    let edge = layer.edges;
    for (let state = layer.states; state < layer.edges; state += STATE_SIZE) {
      const fewest = graph[state + FEWEST];
      const length = graph[state + MOST] - fewest + 1;
      for (let mines = 0; mines < ways.length; mines++) {
        const target = graph[edge + mines];
        if (target === NO_STATE) continue;
        const finishes = ahead + graph[target + OFFSET] + fewest + mines - graph[target + FEWEST];
        addMultiple(behind + graph[state + OFFSET], finishes, length, ways[mines]);
        addDotProduct(byMines + mines, layer.counts + graph[state + OFFSET], finishes, length);
      }
      edge += ways.length;
    }
  }
}
