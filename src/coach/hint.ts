/** Chooses the most useful hint: a wrong flag, or else the simplest proof of a safe cell, or else the best guess. */
import type { Coordinate } from '../model/layout.ts';
import { CLOSED, type Position } from '../solver/position.ts';
import { Adviser, proofOf, safeGuess } from './Adviser.ts';
import type { Hint, Proof } from './advice.ts';

/** Of a longer proof, a player who uses flags gets only the first step. Their flag then shortens the next hint. */
const MAX_STEPS_AT_ONCE = 3;

/** What is known about the first move. Without either field, it is the safe first click on a newly dealt board. */
export interface FirstMoveInfo {
  /** The cell that an untouched board is meant to be opened at. */
  readonly safeStart?: Coordinate;
  /** If so, any other first open is a guess like the rest. */
  readonly minesAreLaid?: boolean;
}

/** Undefined if every closed cell is a mine. Throws as `analyse` does. */
export function findHint(position: Position, { safeStart, minesAreLaid }: FirstMoveInfo = {}): Hint | undefined {
  const { flags = [] } = position;
  const isUntouched = Array.from(position.cells).every((digit) => digit === CLOSED);
  if (safeStart && isUntouched) {
    const flagged = flags.some(({ row, column }) => row === safeStart.row && column === safeStart.column);
    return { ...safeGuess(safeStart), untouched: true, flagged };
  }
  return adviseOn(new Adviser(position), minesAreLaid);
}

export function adviseOn(adviser: Adviser, minesAreLaid = false): Hint | undefined {
  const { flags = [] } = adviser.position;
  const wrongFlag = adviser.wrongFlag(flags) ?? adviser.clash(flags);
  if (wrongFlag) return wrongFlag;
  const proof = adviser.safeMove();
  if (!proof) {
    const guess = adviser.guess();
    return guess && minesAreLaid ? { ...guess, untouched: false } : guess;
  }
  return isBetterInParts(proof, flags.length) ? proofOf(proof.steps.slice(0, 1)) : proof;
}

/** Someone who has placed fewer flags than the proof finds mines is not going to flag them all. */
function isBetterInParts({ steps }: Proof, flagCount: number): boolean {
  const mineCount = steps.slice(0, -1).flatMap((step) => step.cells).length;
  return steps.length > MAX_STEPS_AT_ONCE && flagCount >= mineCount;
}
