/** Judges one move by what its player could see at the time. */
import type { Coordinate } from '../model/layout.ts';
import type { Move } from '../model/ReadonlyModel.ts';
import { isInFiftyFifty } from '../solver/guessing/fiftyFifties.ts';
import { type Adviser, safeGuess } from './Adviser.ts';
import type { Clash, Guess, Proof } from './advice.ts';
import { isPoor } from './causes.ts';
import type { PlainFacts } from './PlainFacts.ts';

/** `forced`: a guess when no cell was provably safe. `needless`: a guess when one was. `mine`: a provable mine. */
export type Verdict = 'safe' | 'forced' | 'needless' | 'mine';

export interface Risk {
  readonly verdict: Exclude<Verdict, 'safe'>;
  /** The chance that the move would hit a mine. */
  readonly risk: number;
  readonly exact: boolean;
  /** A forced guess that was far riskier than the coach's. */
  readonly poor: boolean;
  /** The safe move that there was, or else the best guess. Absent where the review could only glance. */
  readonly better?: Proof | Guess;
  /** Why the move had to hit a mine: the cell was one, or the chord trusted flags that could not be right. */
  readonly proof?: Proof | Clash;
  /** What the player missed: that proof, or else the safe move. */
  readonly lesson?: Proof | Clash;
}

export interface RiskyMove extends Move, Risk {
  readonly fatal: boolean;
}

/** The cells that a move opens itself, and the flags that it relies on. */
export interface Reach {
  readonly opened: readonly Coordinate[];
  readonly trusted: readonly Coordinate[];
}

/** Undefined for a move that was proven safe. */
export function weigh({ opened, trusted }: Reach, adviser: Adviser): Risk | undefined {
  const { risk, exact } = adviser.riskOfAny(opened);
  const better = risk > 0 && (adviser.safeMove() ?? adviser.guess());
  if (!better) return undefined;
  const lesson = better.kind === 'guess' ? undefined : better;
  if (risk === 1) {
    const proof = adviser.wrongFlag(trusted) ?? adviser.mine(opened) ?? adviser.clash(trusted);
    return { verdict: 'mine', risk, exact, poor: false, better, proof, lesson: proof ?? lesson };
  }
  if (better.kind !== 'guess') return { verdict: 'needless', risk, exact, poor: false, better, lesson };
  const isFlip = (cell: Coordinate): boolean =>
    risk < adviser.riskAt(cell) + 1e-9 && isInFiftyFifty(cell, adviser.position);
  return { verdict: 'forced', risk, exact, poor: exact && isPoor(risk, better.risk) && !opened.some(isFlip), better };
}

/** A rough verdict from single numbers alone, at a cost that does not depend on how tangled the board is. */
export function glance({ opened }: Reach, facts: PlainFacts): Risk {
  const risk = 1 - opened.reduce((safety, place) => safety * (1 - facts.riskAt(place)), 1);
  const safe = facts.safeCell();
  const better = safe && safeGuess(safe);
  return {
    verdict: risk === 1 ? 'mine' : better ? 'needless' : 'forced',
    risk,
    exact: risk === 1,
    poor: false,
    better,
  };
}
