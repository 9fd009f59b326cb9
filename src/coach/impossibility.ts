/** Why no layout fits a position, with as few numbers as will show it. */
import type { Coordinate } from '../model/layout.ts';
import { CLOSED, type Position } from '../solver/position.ts';
import { Budget, byCell, type Constraint, Knowledge, placeOf } from './proving/Knowledge.ts';
import { mineCounts } from './proving/mineCounts.ts';

const WORK = 400_000;
/** Clashes are sought among so many neighbouring numbers first, and only then along a whole frontier. */
const NEARBY = 10;

export type Impossibility = { readonly clues: readonly Coordinate[] } & (
  | { readonly kind: 'noRoom'; readonly digit: number; readonly room: number }
  /** The numbers clash whatever the total; or they do, and the search could not say which. */
  | { readonly kind: 'clash' | 'tangled' }
  /** The numbers need at least `mines`, or the board has room for at most `mines`, or other counts fit but not this. */
  | { readonly kind: 'overTotal' | 'underTotal' | 'missesTotal'; readonly mines: number; readonly mineCount: number }
);

export function findImpossibility(position: Position): Impossibility {
  const all = new Knowledge(position, new Set()).constraints();
  const rooms = new Map(all.map(({ clue, cells }) => [clue.row * position.columnCount + clue.column, cells.length]));
  const digits = Array.from(position.cells);
  const crowded = digits.findIndex((digit, cell) => digit > (rooms.get(cell) ?? 0));
  if (crowded >= 0)
    return {
      kind: 'noRoom',
      digit: digits[crowded],
      room: rooms.get(crowded) ?? 0,
      clues: [placeOf(position, crowded)],
    };

  const budget = new Budget(WORK);
  const touching = byCell(all);
  const places = (some: readonly Constraint[]): Coordinate[] =>
    some.map(({ clue: { row, column } }) => ({ row, column }));
  const clashes = (some: readonly Constraint[]): boolean => mineCounts(some, undefined, budget)?.counts.length === 0;
  /** The numbers that are linked to one by their cells, the nearest first. */
  function linkedTo(first: Constraint, most = Infinity): Constraint[] {
    const found = new Set([first]);
    for (const { cells } of found)
      for (const other of cells.flatMap((cell) => touching.get(cell) ?? [])) if (found.size < most) found.add(other);
    return [...found];
  }

  const pairs = all.flatMap((one) =>
    [...new Set(one.cells.flatMap((cell) => touching.get(cell) ?? []))].map((other) => [one, other]),
  );
  const pair = pairs.find(
    ([one, other]) =>
      one.clue.needs - other.clue.needs > one.cells.filter((cell) => !other.cells.includes(cell)).length,
  );
  if (pair) return { kind: 'clash', clues: places(pair) };

  const reached = new Set<Constraint>();
  const frontiers = all.flatMap((first) =>
    reached.has(first) ? [] : [linkedTo(first).filter((each) => reached.add(each))],
  );
  const broken = frontiers.filter(clashes);
  const nearby = broken
    .flat()
    .map((first) => linkedTo(first, NEARBY))
    .filter(clashes);
  const [fewest] = (nearby.length > 0 ? nearby : broken)
    .map((some) => pared(some, clashes))
    .sort((a, b) => a.length - b.length);
  if (fewest) return { kind: 'clash', clues: places(fewest) };

  const { mineCount } = position;
  const closed = digits.filter((digit) => digit === CLOSED).length;
  function totalFault(some: readonly Constraint[]) {
    const { counts = [], cellCount = 0 } = mineCounts(some, undefined, budget) ?? {};
    const [least, most] = [counts[0], counts[counts.length - 1] + closed - cellCount];
    if (counts.length === 0 || counts.some((count) => count <= mineCount && count + closed - cellCount >= mineCount))
      return undefined;
    if (least > mineCount) return { kind: 'overTotal', mines: least } as const;
    return { kind: most < mineCount ? 'underTotal' : 'missesTotal', mines: most } as const;
  }
  let fault = position.unseen ? undefined : totalFault(frontiers.flat());
  if (!fault) return { kind: 'tangled', clues: [] };
  const needed = pared(frontiers.flat(), (some) => {
    const found = totalFault(some);
    fault = found ?? fault;
    return found !== undefined;
  });
  return { ...fault, mineCount, clues: places(needed) };
}

/** Drops each number, the farthest first, without which the rest still fail. */
function pared(all: readonly Constraint[], fails: (some: readonly Constraint[]) => boolean): readonly Constraint[] {
  return all.reduceRight((kept, spare) => {
    const rest = kept.filter((each) => each !== spare);
    return fails(rest) ? rest : kept;
  }, all);
}
