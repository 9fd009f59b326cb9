/**
 * Whether some numbers can all be satisfied, and with how many mines. The cells are decided one by one, and partial
 * layouts that leave every number with the same needs are merged, so a long frontier costs no more than a wide one.
 */
import type { Budget, Constraint } from './Knowledge.ts';

/** One cell is taken to hold this many mines: 0 or 1. */
export interface Supposition {
  readonly cell: number;
  readonly mines: number;
}

interface MineCounts {
  /** In rising order, the supposed cell included. Empty if nothing fits. */
  readonly counts: readonly number[];
  readonly cellCount: number;
}

/** Neighbouring constraints should be listed near each other. Undefined if the budget runs out. */
export function mineCounts(
  constraints: readonly Constraint[],
  supposed: Supposition | undefined,
  budget: Budget,
): MineCounts | undefined {
  if (!budget.spend(constraints.length)) return undefined;
  const cluesOf = new Map<number, number[]>(supposed && [[supposed.cell, []]]);
  constraints.forEach(({ cells }, index) => {
    for (const cell of cells) cluesOf.set(cell, [...(cluesOf.get(cell) ?? []), index]);
  });
  const room = constraints.map(({ cells }) => cells.length);

  // A key has one character for each number's needs. Bit n of its value says that n mines can get there.
  let layouts = new Map([[constraints.map(({ clue }) => clue.needs).join(''), 1n]]);
  for (const [cell, clues] of cluesOf) {
    if (!budget.spend(layouts.size * Math.ceil(constraints.length / 32))) return undefined;
    for (const clue of clues) room[clue]--;
    const next = new Map<string, bigint>();
    for (const [needs, reached] of layouts) {
      for (const mines of cell === supposed?.cell ? [supposed.mines] : [0, 1]) {
        const left = needsAfter(needs, clues, mines, room);
        if (left !== undefined) next.set(left, (next.get(left) ?? 0n) | (reached << BigInt(mines)));
      }
    }
    layouts = next;
  }
  const [reached = 0n] = layouts.values();
  const counts = [...reached.toString(2)].reverse().flatMap((bit, count) => (bit === '1' ? [count] : []));
  return { counts, cellCount: cluesOf.size };
}

function needsAfter(
  needs: string,
  clues: readonly number[],
  mines: number,
  room: readonly number[],
): string | undefined {
  let after = needs;
  for (const clue of clues) {
    const left = Number(needs[clue]) - mines;
    if (left < 0 || left > room[clue]) return undefined;
    if (mines > 0) after = after.slice(0, clue) + left + after.slice(clue + 1);
  }
  return after;
}
