/**
 * Finds the simplest proof of any one of some goals. Each round uses the easiest kind of reasoning that decides
 * anything, and what it decides is known to the next round. Once a goal is reached, only the steps that it stands on
 * are kept, and of several ways to a goal the one with the least effort in all.
 */
import type { Position } from '../../solver/position.ts';
import type { Finding, Step } from '../advice.ts';
import { Chains, singleNumbers } from './chains.ts';
import { Budget, type Constraint, type Deduction, Knowledge } from './Knowledge.ts';
import { refuteOpposite } from './opposite.ts';
import { withShapes } from './shapes.ts';
import { totals } from './total.ts';

export interface Goal {
  readonly finding: Finding;
  /** Cells of which the solver has proven it. */
  readonly certain: readonly number[];
  /** Whether any other cell will do as well. */
  readonly anyCell?: boolean;
}

const SEARCH_WORK = 200_000;
const OPPOSITE_WORK = 150_000;
const MOST_OPPOSITES = 6;

/** The steps in reading order. There always are some if a cell is certain. */
export function prove(position: Position, flaggedMines: ReadonlySet<number>, goal: Goal): Step[] | undefined {
  const knowledge = new Knowledge(position, flaggedMines);
  const budget = new Budget(SEARCH_WORK);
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

  for (let isLastRound = false; !isLastRound; ) {
    const constraints = knowledge.constraints();
    // A proof in hand may still lose to one that first finds a mine or two, so it is given one more round.
    isLastRound = best !== undefined || !budget.spend(constraints.length);
    const found = easiest(knowledge, constraints, budget, isLastRound);
    found.filter(reachesGoal).forEach(consider);
    const lessons = found.filter((deduction) => !reachesGoal(deduction));
    if (lessons.length === 0) break;
    for (const lesson of lessons) {
      for (const cell of lesson.cells) {
        knowledge.decided.set(cell, lesson.step.finding);
        reasons.set(cell, [...(reasons.get(cell) ?? []), lesson]);
      }
    }
  }

  if (!best) {
    const constraints = knowledge.constraints();
    const beside = new Set(constraints.flatMap(({ cells }) => cells));
    const work = new Budget(OPPOSITE_WORK);
    const candidates = goal.certain.toSorted((a, b) => Number(beside.has(b)) - Number(beside.has(a)));
    for (const cell of candidates.slice(0, MOST_OPPOSITES)) {
      if (!best || work.spend()) consider(refuteOpposite(knowledge, constraints, cell, goal.finding, work));
    }
  }
  return best?.map(({ step }) => step);
}

function easiest(knowledge: Knowledge, constraints: Constraint[], budget: Budget, simpleOnly: boolean): Deduction[] {
  const chains = new Chains(knowledge, constraints, budget);
  let found = [...singleNumbers(knowledge, constraints), ...withShapes(knowledge, constraints, chains.lengthen())];
  if (simpleOnly) return found;
  if (found.length === 0) found = [...chains.forks(), ...chains.lengthen()];
  if (found.length === 0) found = chains.lengthen();
  return found.length === 0 ? totals(knowledge, constraints) : found;
}

/** A deduction after all that it stands on. Of several reasons for a premise, the easiest that settles most is taken. */
function withPremises(last: Deduction, reasons: ReadonlyMap<number, Deduction[]>): Deduction[] {
  const proof: Deduction[] = [];
  const shown = new Set<number>();
  function add(deduction: Deduction): void {
    const premises = new Set(deduction.premises);
    const worth = ({ cells, effort }: Deduction): number =>
      cells.filter((cell) => premises.has(cell) && !shown.has(cell)).length / effort ** 2 - cells.length / 100;
    for (const premise of premises) {
      if (!shown.has(premise)) add((reasons.get(premise) ?? []).reduce((a, b) => (worth(b) > worth(a) ? b : a)));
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
