/**
 * Proof by contradiction, used when no simpler proof is found for a cell that the solver has decided. It assumes the
 * opposite, and adds numbers outwards from the cell until they cannot all be right. Then it drops each number that the
 * contradiction does not need.
 */
import type { Contradiction, Finding, NumberStep } from '../advice.ts';
import {
  type Constraint,
  constraintsByCell,
  type Deduction,
  findingFor,
  type Knowledge,
  linkedConstraints,
  linkedGroups,
  type WorkBudget,
} from './Knowledge.ts';
import { type Assumption, isContradictory, mineCounts, minimalFailingSet, totalMismatch } from './mineCounts.ts';

const MAX_FORCED_STEPS = 6;

export function proveByContradiction(
  knowledge: Knowledge,
  constraints: readonly Constraint[],
  cell: number,
  finding: Finding,
  budget: WorkBudget,
): Deduction {
  const assumed = { cell, mines: finding === 'safe' ? 1 : 0 };
  const { minesLeft } = knowledge;
  const total = { mineCount: knowledge.position.mineCount, minesLeft };
  const undecidedCount = knowledge.undecided().length + (knowledge.position.unseen ?? 0);
  const contradicts = (some: readonly Constraint[]): boolean => isContradictory(some, assumed, budget);

  function totalFailure(some: readonly Constraint[]): Contradiction | undefined {
    const fitting = mineCounts(some, assumed, budget);
    const mismatch = fitting && totalMismatch(fitting, minesLeft, undecidedCount);
    if (!mismatch) return undefined;
    const { kind, mines } = mismatch;
    return kind === 'missesTotal' ? { kind, ...total } : { kind, mines, ...total };
  }

  function deduction(
    cited: readonly Constraint[],
    failure: Contradiction,
    premises: number[],
    effort: number,
  ): Deduction {
    const clues = cited.map(({ clue }) => clue);
    const step = { rule: 'opposite', finding, cells: knowledge.coordinatesOf([cell]), clues, failure } as const;
    return { step, cells: [cell], premises, effort: effort + 2 * cited.length };
  }

  const touching = constraintsByCell(constraints);
  const near = linkedConstraints(touching.get(cell) ?? [], touching);
  for (let size = 1; size < 2 * near.length; size *= 2) {
    if (!contradicts(near.slice(0, size))) continue;
    const cited = minimalFailingSet(near.slice(0, size), contradicts, budget);
    const traced = traceForcedSteps(knowledge, cited, assumed);
    const premises = cited.flatMap((constraint) => constraint.premises);
    return deduction(cited, traced ?? describeNoFit(cited, contradicts), premises, traced ? 4 : 12);
  }

  // The nearby numbers are not enough. The solver has proven that all the numbers and the total are, so cite those.
  const all = [...new Set([...near, ...linkedGroups(constraints, touching).flat()])];
  let failure = totalFailure(all) ?? { kind: 'missesTotal', ...total };
  const failsTotal = (some: readonly Constraint[]): boolean => {
    const found = totalFailure(some);
    failure = found ?? failure;
    return found !== undefined;
  };
  const cited = minimalFailingSet(all, failsTotal, budget);
  return deduction(cited, failure, [...knowledge.decided.keys()], 12);
}

/** Whether the number nearest the cell ends up with too many mines or too few, found by trying each count for it. */
function describeNoFit(
  [nearest, ...others]: readonly Constraint[],
  contradicts: (some: Constraint[]) => boolean,
): Contradiction {
  const { clue, cells } = nearest;
  const allNeeds = Array.from({ length: cells.length + 1 }, (_, needs) => needs);
  const fitting = allNeeds.filter((needs) => !contradicts([{ ...nearest, clue: { ...clue, needs } }, ...others]));
  if (fitting.every((needs) => needs > clue.needs)) return { kind: 'noFit', clue, gets: 'tooMany' };
  return fitting.every((needs) => needs < clue.needs)
    ? { kind: 'noFit', clue, gets: 'tooFew' }
    : { kind: 'noFit', clue };
}

/** Follows the assumption one number at a time. Undefined if that reaches no contradiction in a few steps. */
function traceForcedSteps(
  knowledge: Knowledge,
  cited: readonly Constraint[],
  assumed: Assumption,
): Contradiction | undefined {
  const minesIn = new Map([[assumed.cell, assumed.mines]]);
  const forced: NumberStep[] = [];
  while (forced.length <= MAX_FORCED_STEPS) {
    const remaining = cited.map(({ clue, cells }) => ({
      clue,
      needs: cells.reduce((needs, cell) => needs - (minesIn.get(cell) ?? 0), clue.needs),
      undecided: cells.filter((cell) => !minesIn.has(cell)),
    }));
    const broken = remaining.find(({ needs, undecided }) => needs < 0 || needs > undecided.length);
    if (broken) return { kind: broken.needs < 0 ? 'tooMany' : 'tooFew', forced, clue: broken.clue };
    const next = remaining.find(({ needs, undecided }) => findingFor(needs, undecided));
    if (!next) return undefined;
    for (const cell of next.undecided) minesIn.set(cell, Math.sign(next.needs));
    const finding = next.needs === 0 ? 'safe' : 'mine';
    const relevant = next.undecided.filter((cell) =>
      remaining.some((other) => other !== next && other.undecided.includes(cell)),
    );
    if (relevant.length > 0) {
      forced.push({ rule: 'number', clue: next.clue, finding, cells: knowledge.coordinatesOf(relevant) });
    }
  }
  return undefined;
}
