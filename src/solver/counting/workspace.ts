/**
 * The memory and the work that the solver may use. Choosing a guess counts hundreds of small hypotheses, and allocating
 * a typed array takes longer than most of those counts, so they all share two stacks, addressed by index. Budgets are
 * in steps and bytes, never in time, so the same position gets the same answer on every machine.
 */
/** The work or the memory has run out. */
export class OverBudgetError extends Error {}

const INITIAL_SIZE = 1 << 16;
const MAX_COUNTS = 3 << 21;
const MAX_GRAPH_LENGTH = 3 << 22;

export const workspace = {
  /** The stack of counts: see counts.ts. */
  mantissas: new Float64Array(INITIAL_SIZE),
  exponents: new Int16Array(INITIAL_SIZE),
  countsUsed: 0,
  /** The stack of whole numbers that holds the sweeps' graphs. */
  graph: new Int32Array(INITIAL_SIZE),
  graphUsed: 0,
  workLeft: 0,
  /** The work of all tasks so far. A review uses it to keep one budget over many positions. */
  workDone: 0,
};

/** Runs a task and then empties the workspace. Returns undefined if the task needs too much work or memory. */
export function withBudget<Result>(work: number, task: () => Result): Result | undefined {
  try {
    return withNestedBudget(work, task);
  } finally {
    workspace.countsUsed = 0;
    workspace.graphUsed = 0;
    if (workspace.graph.length > INITIAL_SIZE) workspace.graph = new Int32Array(INITIAL_SIZE);
    if (workspace.mantissas.length > INITIAL_SIZE) {
      workspace.mantissas = new Float64Array(INITIAL_SIZE);
      workspace.exponents = new Int16Array(INITIAL_SIZE);
    }
  }
}

/** Runs a part of a task on a separate budget, and keeps the workspace. Returns undefined if that budget runs out. */
export function withNestedBudget<Result>(work: number, task: () => Result): Result | undefined {
  const { workLeft } = workspace;
  workspace.workLeft = work;
  try {
    return task();
  } catch (error) {
    if (error instanceof OverBudgetError) return undefined;
    throw error;
  } finally {
    workspace.workDone += work - workspace.workLeft;
    workspace.workLeft = workLeft;
  }
}

export function spend(work: number): void {
  workspace.workLeft -= work;
  if (workspace.workLeft < 0) throw new OverBudgetError();
}

/** Returns the index of the first of so many new counts, all zero. */
export function newCounts(length: number): number {
  const first = workspace.countsUsed;
  workspace.countsUsed += length;
  if (workspace.countsUsed > workspace.mantissas.length) {
    if (workspace.countsUsed > MAX_COUNTS) throw new OverBudgetError();
    // Grows straight to the limit: untouched memory pages cost nothing, while doubling would leave garbage copies.
    const { mantissas, exponents } = workspace;
    workspace.mantissas = new Float64Array(MAX_COUNTS);
    workspace.exponents = new Int16Array(MAX_COUNTS);
    workspace.mantissas.set(mantissas);
    workspace.exponents.set(exponents);
  }
  clearCounts(first, length);
  return first;
}

export function clearCounts(first: number, length: number): void {
  const { mantissas, exponents } = workspace;
  for (let at = first; at < first + length; at++) {
    mantissas[at] = 0;
    exponents[at] = 0;
  }
}

/** Makes sure that so many more numbers fit on the graph stack, and returns it, since it may be a new array. */
export function reserveGraph(length: number): Int32Array {
  const { graph, graphUsed } = workspace;
  if (graphUsed + length <= graph.length) return graph;
  if (graphUsed + length > MAX_GRAPH_LENGTH) throw new OverBudgetError();
  workspace.graph = new Int32Array(MAX_GRAPH_LENGTH);
  workspace.graph.set(graph);
  return workspace.graph;
}
