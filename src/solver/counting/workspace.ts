/**
 * The memory and the work that one count may use. A guess counts hundreds of small hypotheses, and making a typed
 * array costs more than most of them do, so all share two stacks that are handed out by index.
 * Budgets are in steps and bytes, never in time: the same position gets the same answer on every machine.
 */

/** The work or the memory has run out. */
export class OverBudget extends Error {}

const USUAL_SIZE = 1 << 16;
const MAX_COUNTS = 3 << 21;
const MAX_LINKS = 3 << 22;

export const workspace = {
  /** The stack of counts: see counts.ts. */
  mantissas: new Float64Array(USUAL_SIZE),
  exponents: new Int16Array(USUAL_SIZE),
  countsUsed: 0,
  /** The stack of whole numbers that holds the sweeps' graphs. */
  links: new Int32Array(USUAL_SIZE),
  linksUsed: 0,
  workLeft: 0,
  /** By all counts so far, for a caller that has a budget of its own over many of them. */
  workDone: 0,
};

/** Runs a task in the empty workspace. Returns undefined if the task needs more work or memory than it may have. */
export function withBudget<Result>(work: number, task: () => Result): Result | undefined {
  try {
    return withAllowance(work, task);
  } finally {
    workspace.countsUsed = 0;
    workspace.linksUsed = 0;
    if (workspace.links.length > USUAL_SIZE) workspace.links = new Int32Array(USUAL_SIZE);
    if (workspace.mantissas.length > USUAL_SIZE) {
      workspace.mantissas = new Float64Array(USUAL_SIZE);
      workspace.exponents = new Int16Array(USUAL_SIZE);
    }
  }
}

/** Runs a task on an allowance of its own, leaving the workspace as it is. Returns undefined if that runs out. */
export function withAllowance<Result>(work: number, task: () => Result): Result | undefined {
  const { workLeft } = workspace;
  workspace.workLeft = work;
  try {
    return task();
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  } finally {
    workspace.workDone += work - workspace.workLeft;
    workspace.workLeft = workLeft;
  }
}

export function spend(work: number): void {
  workspace.workLeft -= work;
  if (workspace.workLeft < 0) throw new OverBudget();
}

/** Returns the index of the first of so many new counts, all zero. */
export function newCounts(length: number): number {
  const first = workspace.countsUsed;
  workspace.countsUsed += length;
  if (workspace.countsUsed > workspace.mantissas.length) {
    if (workspace.countsUsed > MAX_COUNTS) throw new OverBudget();
    // One leap to the limit, because pages cost nothing until they are touched, while doubling would leave copies.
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

/** Makes sure that so many more links fit, and returns the stack, which may have moved. */
export function reserveLinks(length: number): Int32Array {
  const { links, linksUsed } = workspace;
  if (linksUsed + length <= links.length) return links;
  if (linksUsed + length > MAX_LINKS) throw new OverBudget();
  workspace.links = new Int32Array(MAX_LINKS);
  workspace.links.set(links);
  return workspace.links;
}
