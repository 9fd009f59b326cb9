/**
 * Counting against the mine total. If numbers that share no cell need all the mines that are left, every other cell
 * is safe. If they hold all the safe cells that are left, every other cell is a mine.
 */
import type { Finding } from '../advice.ts';
import { type Constraint, type Deduction, type Knowledge, WorkBudget } from './Knowledge.ts';

/** A player cannot be expected to add up more numbers than this. */
const MAX_CLUES = 8;
const WORK_BUDGET = 20_000;

export function totalDeductions(knowledge: Knowledge, constraints: readonly Constraint[]): Deduction[] {
  const { minesLeft, position } = knowledge;
  if (position.unseen) return [];
  const undecided = knowledge.undecided();

  function deduce(finding: Finding, sum: number, amountOf: (constraint: Constraint) => number): Deduction[] {
    const chosen = findDisjointSet(constraints, sum, amountOf, undecided.length);
    if (!chosen) return [];
    const beside = chosen.flatMap((constraint) => constraint.cells);
    const cells = undecided.filter((cell) => !beside.includes(cell));
    const step = {
      rule: 'total',
      finding,
      cells: knowledge.coordinatesOf(cells),
      clues: chosen.map((constraint) => constraint.clue),
      beside: knowledge.coordinatesOf(beside),
      mineCount: position.mineCount,
      minesLeft,
    } as const;
    return [{ step, cells, premises: [...knowledge.decided.keys()], effort: 2 + chosen.length }];
  }

  return [
    ...deduce('safe', minesLeft, ({ clue }) => clue.needs),
    ...deduce('mine', undecided.length - minesLeft, ({ clue, cells }) => cells.length - clue.needs),
  ];
}

/** Constraints with no cell in common whose amounts add up to `sum`, and that leave some of the cells uncovered. */
function findDisjointSet(
  constraints: readonly Constraint[],
  sum: number,
  amountOf: (constraint: Constraint) => number,
  cellCount: number,
): Constraint[] | undefined {
  const budget = new WorkBudget(WORK_BUDGET);

  function search(candidates: readonly Constraint[], chosen: Constraint[], missing: number): Constraint[] | undefined {
    if (missing === 0) return chosen.flatMap(({ cells }) => cells).length < cellCount ? chosen : undefined;
    for (const [index, next] of candidates.entries()) {
      if (amountOf(next) * (MAX_CLUES - chosen.length) < missing || !budget.spend(candidates.length - index)) break;
      if (amountOf(next) > missing) continue;
      const disjoint = candidates
        .slice(index + 1)
        .filter(({ cells }) => !cells.some((cell) => next.cells.includes(cell)));
      const found = search(disjoint, [...chosen, next], missing - amountOf(next));
      if (found) return found;
    }
    return undefined;
  }

  const largestFirst = constraints.toSorted((a, b) => amountOf(b) - amountOf(a) || a.cells.length - b.cells.length);
  return search(largestFirst, [], sum);
}
