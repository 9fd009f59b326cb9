/**
 * Whether some numbers can all be satisfied, and with how many mines. The cells are decided one by one. Partial layouts
 * that leave every number with the same needs are merged, which keeps a long, thin frontier cheap.
 */
import { type Constraint, WorkBudget } from './Knowledge.ts';

/** One cell is assumed to hold this many mines: 0 or 1. */
export interface Assumption {
  readonly cell: number;
  readonly mines: number;
}

interface MineCounts {
  /** In rising order, the assumed cell included. Empty if nothing fits. */
  readonly counts: readonly number[];
  readonly cellCount: number;
}

/** Neighbouring constraints should be listed near each other. Undefined if the budget runs out. */
export function mineCounts(
  constraints: readonly Constraint[],
  assumed: Assumption | undefined,
  budget: WorkBudget,
): MineCounts | undefined {
  if (!budget.spend(constraints.length)) return undefined;
  const cluesOf = new Map<number, number[]>(assumed && [[assumed.cell, []]]);
  constraints.forEach(({ cells }, index) => {
    for (const cell of cells) cluesOf.set(cell, [...(cluesOf.get(cell) ?? []), index]);
  });
  const cellsLeft = constraints.map(({ cells }) => cells.length);

  // A key has one character for each number's needs. Bit n of its value is set if n mines can lead to that key.
  let layouts = new Map([[constraints.map(({ clue }) => clue.needs).join(''), 1n]]);
  for (const [cell, clues] of cluesOf) {
    if (!budget.spend(layouts.size * Math.ceil(constraints.length / 32))) return undefined;
    for (const clue of clues) cellsLeft[clue]--;
    const next = new Map<string, bigint>();
    for (const [needs, countBits] of layouts) {
      for (const mines of cell === assumed?.cell ? [assumed.mines] : [0, 1]) {
        const left = needsAfter(needs, clues, mines, cellsLeft);
        if (left !== undefined) next.set(left, (next.get(left) ?? 0n) | (countBits << BigInt(mines)));
      }
    }
    layouts = next;
  }
  const [countBits = 0n] = layouts.values();
  const counts = [...countBits.toString(2)].reverse().flatMap((bit, count) => (bit === '1' ? [count] : []));
  return { counts, cellCount: cluesOf.size };
}

function needsAfter(
  needs: string,
  clues: readonly number[],
  mines: number,
  cellsLeft: readonly number[],
): string | undefined {
  let after = needs;
  for (const clue of clues) {
    const left = Number(needs[clue]) - mines;
    if (left < 0 || left > cellsLeft[clue]) return undefined;
    if (mines > 0) after = after.slice(0, clue) + left + after.slice(clue + 1);
  }
  return after;
}

/** Whether no layout satisfies these constraints. False if the budget runs out. */
export function isContradictory(
  constraints: readonly Constraint[],
  assumed: Assumption | undefined,
  budget: WorkBudget,
): boolean {
  return mineCounts(constraints, assumed, budget)?.counts.length === 0;
}

/** `mines` is the fewest that the numbers need (`overTotal`), or else the most that there is room for. */
export interface TotalMismatch {
  readonly kind: 'overTotal' | 'underTotal' | 'missesTotal';
  readonly mines: number;
}

/** Why `total` mines in `closedCount` cells cannot agree with these counts, or undefined if they can. */
export function totalMismatch(
  { counts, cellCount }: MineCounts,
  total: number,
  closedCount: number,
): TotalMismatch | undefined {
  const otherCellCount = closedCount - cellCount;
  if (counts.some((count) => count <= total && count + otherCellCount >= total)) return undefined;
  if (counts[0] > total) return { kind: 'overTotal', mines: counts[0] };
  const most = counts[counts.length - 1] + otherCellCount;
  return { kind: most < total ? 'underTotal' : 'missesTotal', mines: most };
}

/** Drops each constraint, from the last to the first, without which the rest still fail. */
export function minimalFailingSet(
  all: readonly Constraint[],
  fails: (some: readonly Constraint[]) => boolean,
  budget = new WorkBudget(Infinity),
): readonly Constraint[] {
  let kept = all;
  for (let index = all.length - 1; index >= 0; index--) {
    if (!budget.spend()) break;
    const without = kept.toSpliced(index, 1);
    if (fails(without)) kept = without;
  }
  return kept;
}
