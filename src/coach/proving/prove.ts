/**
 * Finds the simplest proof of any one of some goals. Each round uses the easiest kind of reasoning that decides
 * anything, and what it decides is known to the next round. Once a goal is reached, only the steps that it depends on
 * are kept, and of several ways to a goal the one with the least effort in all.
 */
import type { Position } from '../../solver/position.ts';
import type { Finding, Step } from '../advice.ts';
import { Chains, singleNumberDeductions } from './chains.ts';
import { proveByContradiction } from './contradiction.ts';
import { type Constraint, type Deduction, type Focus, Knowledge, WorkBudget } from './Knowledge.ts';
import { withShapes } from './shapes.ts';
import { totalDeductions } from './total.ts';

export interface Goal {
  readonly finding: Finding;
  /** The cells for which the solver has proven that finding. */
  readonly certain: readonly number[];
  /** Whether any other cell will do as well. */
  readonly anyCell?: boolean;
}

const SEARCH_BUDGET = 200_000;
const CONTRADICTION_BUDGET = 150_000;
const MAX_CONTRADICTION_CELLS = 6;

/**
 * The steps in reading order. There always are some if a cell is certain. With a focus on some numbers the cell need
 * not be certain, and only the proofs of one or two numbers at a time are tried.
 */
export function prove(
  position: Position,
  flaggedMines: ReadonlySet<number>,
  goal: Goal,
  focus?: Focus,
): Step[] | undefined {
  const knowledge = new Knowledge(position, flaggedMines, focus);
  const isLocal = focus?.numbers !== undefined;
  const budget = new WorkBudget(SEARCH_BUDGET);
  const certain = new Set(goal.certain);
  const reachesGoal = ({ step, cells }: Deduction): boolean =>
    step.finding === goal.finding && (goal.anyCell || cells.some((cell) => certain.has(cell)));
  const reasons = new Map<number, Deduction[]>();
  let best: Deduction[] | undefined;

  function consider(last: Deduction): void {
    if (best && (last.effort > effortOf(best) || !budget.spend(last.premises.length))) return;
    const proof = withPremises(last, reasons);
    if (!best || effortOf(proof) < effortOf(best)) best = proof;
  }

  let isLastRound = false;
  while (!isLastRound) {
    const constraints = knowledge.constraints();
    // After the first proof, search one more round: a proof that finds a mine or two first may be easier.
    isLastRound = best !== undefined || !budget.spend(constraints.length);
    const found = easiestDeductions(knowledge, constraints, budget, isLastRound || isLocal);
    for (const deduction of found.filter(reachesGoal)) consider(deduction);
    const intermediate = found.filter((deduction) => !reachesGoal(deduction));
    if (intermediate.length === 0) break;
    for (const deduction of intermediate) {
      for (const cell of deduction.cells) {
        knowledge.decided.set(cell, deduction.step.finding);
        reasons.set(cell, [...(reasons.get(cell) ?? []), deduction]);
      }
    }
  }

  if (!best && !isLocal) {
    const constraints = knowledge.constraints();
    const beside = new Set(constraints.flatMap(({ cells }) => cells));
    const contradictionBudget = new WorkBudget(CONTRADICTION_BUDGET);
    const candidates = goal.certain.toSorted((a, b) => Number(beside.has(b)) - Number(beside.has(a)));
    for (const cell of candidates.slice(0, MAX_CONTRADICTION_CELLS)) {
      if (best && !contradictionBudget.spend()) break;
      consider(proveByContradiction(knowledge, constraints, cell, goal.finding, contradictionBudget));
    }
  }
  return best?.map(({ step }) => step);
}

function easiestDeductions(
  knowledge: Knowledge,
  constraints: Constraint[],
  budget: WorkBudget,
  simpleOnly: boolean,
): Deduction[] {
  const chains = new Chains(knowledge, constraints, budget);
  let found = [
    ...singleNumberDeductions(knowledge, constraints),
    ...withShapes(knowledge, constraints, chains.lengthen()),
  ];
  if (simpleOnly) return found;
  if (found.length === 0) found = [...chains.forks(), ...chains.lengthen()];
  if (found.length === 0) found = chains.lengthen();
  return found.length === 0 ? totalDeductions(knowledge, constraints) : found;
}

/**
 * The deductions that `last` depends on, in order, and then `last`. If several prove a premise, the easy one that
 * proves the most premises is taken.
 */
function withPremises(last: Deduction, reasons: ReadonlyMap<number, Deduction[]>): Deduction[] {
  const proof: Deduction[] = [];
  const shown = new Set<number>();
  function add(deduction: Deduction): void {
    const premises = new Set(deduction.premises);
    const score = ({ cells, effort }: Deduction): number =>
      cells.filter((cell) => premises.has(cell) && !shown.has(cell)).length / effort ** 2 - cells.length / 100;
    for (const premise of premises) {
      if (!shown.has(premise)) add((reasons.get(premise) ?? []).reduce((a, b) => (score(b) > score(a) ? b : a)));
    }
    proof.push(deduction);
    for (const cell of deduction.cells) shown.add(cell);
  }
  add(last);
  return proof;
}

/** Small numbers are a little easier to check than large ones. */
function effortOf(proof: readonly Deduction[]): number {
  return proof.reduce((sum, { effort, step }) => sum + effort + ('clue' in step ? step.clue.digit / 50 : 0), 0);
}
