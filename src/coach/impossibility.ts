/** Why no layout fits a position, with as few numbers as will show it. */
import type { Coordinate } from '../model/layout.ts';
import { coordinateOf, countClosed, indexOf, type Position } from '../solver/position.ts';
import {
  type Constraint,
  constraintsByCell,
  Knowledge,
  linkedConstraints,
  linkedGroups,
  WorkBudget,
} from './proving/Knowledge.ts';
import {
  isContradictory,
  mineCounts,
  minimalFailingSet,
  type TotalMismatch,
  totalMismatch,
} from './proving/mineCounts.ts';

const WORK_BUDGET = 400_000;
/** A contradiction is looked for among this many neighbouring numbers first, and only then in a whole linked group. */
const NEARBY_CLUES = 10;

export type Impossibility = { readonly clues: readonly Coordinate[] } & (
  | { readonly kind: 'noRoom'; readonly digit: number; readonly room: number }
  /** The numbers contradict each other whatever the total. `tangled`: the search could not say which ones. */
  | { readonly kind: 'clash' | 'tangled' }
  /** The numbers need at least `mines`, or the board has room for at most `mines`, or other counts fit but not this. */
  | { readonly kind: 'overTotal' | 'underTotal' | 'missesTotal'; readonly mines: number; readonly mineCount: number }
);

export function findImpossibility(position: Position): Impossibility {
  const constraints = new Knowledge(position, new Set()).constraints();
  const rooms = new Map(constraints.map(({ clue, cells }) => [indexOf(position, clue), cells.length]));
  for (let cell = 0; cell < position.cells.length; cell++) {
    const digit = position.cells[cell];
    const room = rooms.get(cell) ?? 0;
    if (digit > room) return { kind: 'noRoom', digit, room, clues: [coordinateOf(position, cell)] };
  }

  const budget = new WorkBudget(WORK_BUDGET);
  const touching = constraintsByCell(constraints);
  const groups = linkedGroups(constraints, touching);
  const clash = findClashingPair(constraints, touching) ?? findClashingSet(groups, touching, budget);
  if (clash) return { kind: 'clash', clues: coordinatesOf(clash) };
  return findWrongTotal(position, groups.flat(), budget) ?? { kind: 'tangled', clues: [] };
}

/** Two numbers, of which one needs more mines than the other and its own unshared cells can give it. */
function findClashingPair(
  constraints: readonly Constraint[],
  touching: ReadonlyMap<number, Constraint[]>,
): Constraint[] | undefined {
  for (const one of constraints) {
    for (const other of one.cells.flatMap((cell) => touching.get(cell) ?? [])) {
      const unshared = one.cells.filter((cell) => !other.cells.includes(cell));
      if (one.clue.needs > other.clue.needs + unshared.length) return [one, other];
    }
  }
  return undefined;
}

/** The smallest set found of numbers that contradict each other. */
function findClashingSet(
  groups: readonly Constraint[][],
  touching: ReadonlyMap<number, Constraint[]>,
  budget: WorkBudget,
): readonly Constraint[] | undefined {
  const clashes = (some: readonly Constraint[]): boolean => isContradictory(some, undefined, budget);
  const clashingGroups = groups.filter(clashes);
  const nearby = clashingGroups
    .flat()
    .map((first) => linkedConstraints([first], touching, NEARBY_CLUES))
    .filter(clashes);
  const minimalSets = (nearby.length > 0 ? nearby : clashingGroups).map((some) => minimalFailingSet(some, clashes));
  return minimalSets.sort((a, b) => a.length - b.length)[0];
}

/** The numbers that cannot agree with the mine total. A fragment's total is only assumed, so it is never blamed. */
function findWrongTotal(
  position: Position,
  constraints: readonly Constraint[],
  budget: WorkBudget,
): Impossibility | undefined {
  if (position.unseen) return undefined;
  const { mineCount } = position;
  const closedCount = countClosed(position.cells);
  let mismatch: TotalMismatch | undefined;
  function failsTotal(some: readonly Constraint[]): boolean {
    const fitting = mineCounts(some, undefined, budget);
    const found = fitting?.counts.length ? totalMismatch(fitting, mineCount, closedCount) : undefined;
    mismatch = found ?? mismatch;
    return found !== undefined;
  }
  if (!failsTotal(constraints)) return undefined;
  const needed = minimalFailingSet(constraints, failsTotal);
  return mismatch && { ...mismatch, mineCount, clues: coordinatesOf(needed) };
}

function coordinatesOf(constraints: readonly Constraint[]): Coordinate[] {
  return constraints.map(({ clue: { row, column } }) => ({ row, column }));
}
