/**
 * Chooses the order in which a component's boxes are swept. The sweep must remember something of every clue that it
 * has begun and not finished, so its cost is exponential in their number, and a good order can be a million times
 * cheaper than a bad one. The search for one goes on only while it costs less than the sweep that it would shorten.
 */
import type { CellBox, Component } from './components.ts';
import { spend } from './workspace.ts';

/** With so few boxes, any order will do. */
const FEW_BOXES = 12;
/** What trying one more order costs for each box, in states of the sweep. */
const COST_OF_A_TRY = 24;
const MAX_TRIES = 64;
/** A huge component gets fewer tries: together they may sort this many boxes. */
const MAX_BOXES_TRIED = 100_000;
/** Straight sweeps, as the weights of a cell's row and column: down, right, up and left. */
const DIRECTIONS = [
  [1024, 1],
  [1, 1024],
  [-1024, 1],
  [1, -1024],
];

export function sweepOrder(component: Component, stride: number): readonly CellBox[] {
  const { boxes } = component;
  if (boxes.length <= FEW_BOXES) return boxes;
  let best = boxes;
  let bestCost = estimateStates(component, boxes);
  const maxTries = Math.min(MAX_TRIES, MAX_BOXES_TRIED / boxes.length);
  for (let tries = 0; tries < maxTries && bestCost > (tries + 1) * COST_OF_A_TRY * boxes.length; tries++) {
    const direction = DIRECTIONS[tries - 1];
    // The first try starts at the last clue found, which is at one end. A prime step spreads out the later tries.
    const start = (component.clues.length - 1 + tries * 7919) % component.clues.length;
    const order = direction ? straightOrder(boxes, stride, direction) : greedyOrder(component, start);
    const cost = estimateStates(component, order);
    if (cost < bestCost) {
      best = order;
      bestCost = cost;
    }
  }
  return best;
}

/** A bound on the states of a sweep: at each step, the product of the values that each unfinished clue can have. */
function estimateStates({ clues }: Component, order: readonly CellBox[]): number {
  const swept = clues.map(() => 0);
  const values = clues.map(() => 1);
  let states = 1;
  let total = 0;
  for (const box of order) {
    for (const index of box.clues) {
      const { minesNeeded, unknownCount } = clues[index];
      swept[index] += box.cells.length;
      const valueCount =
        Math.min(minesNeeded, swept[index]) - Math.max(0, minesNeeded - unknownCount + swept[index]) + 1;
      states *= valueCount / values[index];
      values[index] = valueCount;
    }
    total += states;
  }
  return total;
}

function straightOrder(boxes: readonly CellBox[], stride: number, [perRow, perColumn]: number[]): CellBox[] {
  const rank = ({ cells }: CellBox): number => Math.floor(cells[0] / stride) * perRow + (cells[0] % stride) * perColumn;
  spend(boxes.length * 100);
  return [...boxes].sort((first, second) => rank(first) - rank(second));
}

/** Repeatedly finishes the unfinished clue that would begin the fewest new ones. A tie goes to the oldest. */
function greedyOrder({ boxes, clues }: Component, start: number): CellBox[] {
  const waiting: CellBox[][] = clues.map(() => []);
  for (const box of boxes) for (const clue of box.clues) waiting[clue].push(box);
  const isBegun = clues.map((_, clue) => clue === start);
  const countedIn = clues.map(() => 0);
  let trial = 0;

  function cluesBegunBy(clue: number): number {
    let count = 0;
    trial++;
    for (const box of waiting[clue]) {
      for (const other of box.clues) {
        if (isBegun[other] || countedIn[other] === trial) continue;
        countedIn[other] = trial;
        count++;
      }
    }
    return count;
  }

  const order: CellBox[] = [];
  for (let begun = [start]; begun.length > 0; begun = begun.filter((clue) => waiting[clue].length > 0)) {
    spend(200 + begun.length * 30);
    const costs = begun.map(cluesBegunBy);
    for (const box of waiting[begun[costs.indexOf(Math.min(...costs))]]) {
      order.push(box);
      for (const clue of box.clues) {
        waiting[clue] = waiting[clue].filter((other) => other !== box);
        if (!isBegun[clue]) begun.push(clue);
        isBegun[clue] = true;
      }
    }
  }
  return order;
}
