/**
 * The proof of last resort, for a cell that the solver has decided: suppose the opposite, and find numbers that then
 * cannot all be right. Numbers are gathered outwards from the cell until they clash, and then each is dropped if the
 * rest clash without it, which leaves a minimal set.
 */
import type { Contradiction, Finding, NumberStep } from '../advice.ts';
import { type Budget, byCell, type Constraint, type Deduction, findingFor, type Knowledge } from './Knowledge.ts';
import { mineCounts, type Supposition } from './mineCounts.ts';

const MOST_FORCED_STEPS = 6;

export function refuteOpposite(
  knowledge: Knowledge,
  constraints: readonly Constraint[],
  cell: number,
  finding: Finding,
  budget: Budget,
): Deduction {
  const supposed = { cell, mines: finding === 'safe' ? 1 : 0 };
  const { minesLeft } = knowledge;
  const total = { mineCount: knowledge.position.mineCount, minesLeft };
  const undecidedCount = knowledge.undecided().length + (knowledge.position.unseen ?? 0);
  const clash = (some: readonly Constraint[]): boolean => mineCounts(some, supposed, budget)?.counts.length === 0;

  function totalFailure(some: readonly Constraint[]): Contradiction | undefined {
    const fitting = mineCounts(some, supposed, budget);
    if (!fitting) return undefined;
    const { counts, cellCount } = fitting;
    const elsewhere = undecidedCount - cellCount;
    if (counts.some((count) => count <= minesLeft && count + elsewhere >= minesLeft)) return undefined;
    if (counts[0] > minesLeft) return { kind: 'overTotal', mines: counts[0], ...total };
    const most = counts[counts.length - 1] + elsewhere;
    return most < minesLeft ? { kind: 'underTotal', mines: most, ...total } : { kind: 'missesTotal', ...total };
  }

  function deduction(
    cited: readonly Constraint[],
    failure: Contradiction,
    premises: number[],
    effort: number,
  ): Deduction {
    const clues = cited.map(({ clue }) => clue);
    const step = { rule: 'opposite', finding, cells: knowledge.places([cell]), clues, failure } as const;
    return { step, cells: [cell], premises, effort: effort + 2 * cited.length };
  }

  const touching = byCell(constraints);
  const near = outwards(touching.get(cell) ?? [], touching);
  for (let size = 1; size < 2 * near.length; size *= 2) {
    if (!clash(near.slice(0, size))) continue;
    const cited = minimal(near.slice(0, size), clash, budget);
    const traced = trace(knowledge, cited, supposed);
    const premises = cited.flatMap((constraint) => constraint.premises);
    return deduction(cited, traced ?? misfit(cited, clash), premises, traced ? 4 : 12);
  }

  // The solver's word holds for all the numbers and the total together, even if the budget allows no more.
  const all = new Set(near);
  for (const constraint of constraints) {
    if (!all.has(constraint)) for (const linked of outwards([constraint], touching)) all.add(linked);
  }
  let failure = totalFailure([...all]) ?? { kind: 'missesTotal', ...total };
  const failsTotal = (some: readonly Constraint[]): boolean => {
    const found = totalFailure(some);
    failure = found ?? failure;
    return found !== undefined;
  };
  const cited = minimal([...all], failsTotal, budget);
  return deduction(cited, failure, [...knowledge.decided.keys()], 12);
}

/** These constraints and all that are linked to them through shared cells, the nearest first. */
function outwards(first: readonly Constraint[], touching: ReadonlyMap<number, Constraint[]>): Constraint[] {
  const reached = new Set(first);
  for (const { cells } of reached) {
    for (const cell of cells) for (const next of touching.get(cell) ?? []) reached.add(next);
  }
  return [...reached];
}

function minimal(all: Constraint[], suffice: (some: Constraint[]) => boolean, budget: Budget): Constraint[] {
  let kept = all;
  for (let index = all.length - 1; index >= 0 && budget.spend(); index--) {
    const without = kept.toSpliced(index, 1);
    if (suffice(without)) kept = without;
  }
  return kept;
}

/** What the other numbers would do to the one nearest the cell, found by trying every need that it might have had. */
function misfit([nearest, ...others]: readonly Constraint[], clash: (some: Constraint[]) => boolean): Contradiction {
  const { clue, cells } = nearest;
  const allNeeds = Array.from({ length: cells.length + 1 }, (_, needs) => needs);
  const fitting = allNeeds.filter((needs) => !clash([{ ...nearest, clue: { ...clue, needs } }, ...others]));
  if (fitting.every((needs) => needs > clue.needs)) return { kind: 'noFit', clue, gets: 'tooMany' };
  return fitting.every((needs) => needs < clue.needs)
    ? { kind: 'noFit', clue, gets: 'tooFew' }
    : { kind: 'noFit', clue };
}

/** Follows the supposition one number at a time. Undefined if that does not soon lead to the clash. */
function trace(knowledge: Knowledge, cited: readonly Constraint[], supposed: Supposition): Contradiction | undefined {
  const minesIn = new Map([[supposed.cell, supposed.mines]]);
  const forced: NumberStep[] = [];
  while (forced.length <= MOST_FORCED_STEPS) {
    const remaining = cited.map(({ clue, cells }) => ({
      clue,
      needs: cells.reduce((needs, cell) => needs - (minesIn.get(cell) ?? 0), clue.needs),
      open: cells.filter((cell) => !minesIn.has(cell)),
    }));
    const broken = remaining.find(({ needs, open }) => needs < 0 || needs > open.length);
    if (broken) return { kind: broken.needs < 0 ? 'tooMany' : 'tooFew', forced, clue: broken.clue };
    const next = remaining.find(({ needs, open }) => findingFor(needs, open));
    if (!next) return undefined;
    for (const cell of next.open) minesIn.set(cell, Math.sign(next.needs));
    const finding = next.needs === 0 ? 'safe' : 'mine';
    const telling = next.open.filter((cell) => remaining.some((other) => other !== next && other.open.includes(cell)));
    if (telling.length > 0) forced.push({ rule: 'number', clue: next.clue, finding, cells: knowledge.places(telling) });
  }
  return undefined;
}
