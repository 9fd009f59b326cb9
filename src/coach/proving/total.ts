/**
 * Counting against the mine total. If numbers that share no cell need all the mines that are left, every other cell
 * is safe. If they hold all the safe cells that are left, every other cell is a mine.
 */
import type { Finding } from '../advice.ts';
import { Budget, type Constraint, type Deduction, type Knowledge } from './Knowledge.ts';

/** More than this, and nobody would add them up. */
const MOST_CLUES = 8;
const WORK = 20_000;

export function totals(knowledge: Knowledge, constraints: readonly Constraint[]): Deduction[] {
  const { minesLeft, position } = knowledge;
  if (position.unseen) return [];
  const undecided = knowledge.undecided();

  function deduce(finding: Finding, sum: number, share: (constraint: Constraint) => number): Deduction[] {
    const chosen = pack(constraints, sum, share, undecided.length);
    if (!chosen) return [];
    const beside = chosen.flatMap((constraint) => constraint.cells);
    const cells = undecided.filter((cell) => !beside.includes(cell));
    const step = {
      rule: 'total',
      finding,
      cells: knowledge.places(cells),
      clues: chosen.map((constraint) => constraint.clue),
      beside: knowledge.places(beside),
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

/** Constraints with no cell in common whose shares add up to `sum`, and that leave some of the cells uncovered. */
function pack(
  constraints: readonly Constraint[],
  sum: number,
  share: (constraint: Constraint) => number,
  cellCount: number,
): Constraint[] | undefined {
  const budget = new Budget(WORK);

  function search(candidates: readonly Constraint[], chosen: Constraint[], missing: number): Constraint[] | undefined {
    if (missing === 0) return chosen.flatMap(({ cells }) => cells).length < cellCount ? chosen : undefined;
    for (const [index, next] of candidates.entries()) {
      if (share(next) * (MOST_CLUES - chosen.length) < missing || !budget.spend(candidates.length - index)) break;
      if (share(next) > missing) continue;
      const apart = candidates.slice(index + 1).filter(({ cells }) => !cells.some((cell) => next.cells.includes(cell)));
      const packed = search(apart, [...chosen, next], missing - share(next));
      if (packed) return packed;
    }
    return undefined;
  }

  return search(
    constraints.toSorted((a, b) => share(b) - share(a) || a.cells.length - b.cells.length),
    [],
    sum,
  );
}
