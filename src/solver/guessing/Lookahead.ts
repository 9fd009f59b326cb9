/**
 * Judges a guess by what follows it. For each number that the cell may show, the board is counted again: is there
 * a safe cell, or how risky is the next guess? The likelier lines are followed for a move or two more. The result
 * is the guess's peril: roughly, the chance of losing soon after surviving it.
 *
 * The weights were fitted to the results of playing rival guesses out to the end: see docs/solver.md.
 */

import type { Census } from '../counting/Census.ts';
import { SAFE, UNKNOWN } from '../Field.ts';
import { CLOSED } from '../position.ts';
import { appealsOf, shortlist } from './shortlist.ts';

/** What having to guess again adds to the risk of that guess. */
const STUCK = 0.01;
/** How much the second safest guess counts beside the safest, since having a choice is worth something. */
const RUNNER_UP = 0.12;
/** How much of the peril that lies beyond a move counts. */
const AFTER_SAFE_MOVE = 0.75;
const AFTER_GUESS = 0.45;
/** The peril beyond the last move followed, as a share of the lowest risk there. */
const UNSEEN = 0.45;
/** The most that settling cells takes off the peril, and the number of cells that takes off half of that. */
const PROGRESS = 0.06;
const HALF_PROGRESS = 4;
/** The peril of a cell that can show only one number: it takes a risk and learns nothing. */
const MUTE = 0.3;

/** A line is followed only if it is more likely than this. */
const FOLLOW_SAFE_MOVE = 0.06;
const FOLLOW_GUESS = 0.15;
/** A cell's highest numbers are left out once they share less than this. */
const NEGLIGIBLE = 0.02;
const CERTAIN = 1 - 1e-9;

/** What a position offers. */
interface Outlook {
  readonly census: Census;
  /** The closed cells that are proven safe and have something to tell. */
  readonly safe: readonly number[];
  /** How many other cells have been proven safe or mined since the guess. */
  readonly settled: number;
  /** The risks of the two safest guesses. The first is 0 if no guess is left. */
  readonly risk: number;
  readonly secondRisk: number;
}

export class Lookahead {
  private readonly root: Census;
  private readonly trailLength: number;
  private readonly unknownCount: number;

  constructor(root: Census) {
    this.root = root;
    this.trailLength = root.field.trail.length;
    this.unknownCount = root.field.unknownCount;
  }

  /** The peril of opening a cell that has this safety, following the lines for up to so many further moves. */
  perilOf(cell: number, safety: number, moves: number): number {
    return this.average(this.root, cell, safety, (outlook, chance) => {
      const peril = this.perilAt(outlook, chance, moves, moves > 0);
      const progress = (PROGRESS * outlook.settled) / (outlook.settled + HALF_PROGRESS);
      return peril - progress + (chance > CERTAIN ? MUTE : 0);
    });
  }

  /** `reach` is the chance of coming to this position. */
  private perilAt(outlook: Outlook, reach: number, moves: number, followsGuess: boolean): number {
    const { census, safe, risk, secondRisk } = outlook;
    if (risk === 0) return 0;
    const follow = (cell: number, safety: number, movesLeft: number): number =>
      this.average(census, cell, safety, (next, chance) => this.perilAt(next, reach * chance, movesLeft, false));

    if (safe.length > 0) {
      if (safe.length > moves || reach <= FOLLOW_SAFE_MOVE) {
        return safe.reduce((peril) => AFTER_SAFE_MOVE * peril, UNSEEN * risk);
      }
      const { unknownAround } = census.field;
      const cell = safe.reduce((best, other) => (unknownAround[other] < unknownAround[best] ? other : best));
      return AFTER_SAFE_MOVE * follow(cell, 1, moves - 1);
    }

    const now = STUCK + risk + RUNNER_UP * (secondRisk - risk);
    if (!followsGuess || reach <= FOLLOW_GUESS) return now + AFTER_GUESS * UNSEEN * risk;
    const probabilities = census.probabilities();
    const [cell] = shortlist(census, probabilities, appealsOf(probabilities, []), 1);
    const safety = 1 - probabilities[cell];
    return now + AFTER_GUESS * (probabilities[cell] - risk + safety * follow(cell, safety, 0));
  }

  /** The mean of a figure over the numbers that a cell may show, given that it is safe. */
  private average(
    census: Census,
    cell: number,
    safety: number,
    figure: (outlook: Outlook, chance: number) => number,
  ): number {
    const { field } = census;
    const lowest = field.minesAround[cell];
    let sum = 0;
    let covered = 0;
    for (let digit = lowest; digit <= lowest + field.unknownAround[cell] && covered < 1 - NEGLIGIBLE; digit++) {
      census.imagine(
        () => {
          if (field.states[cell] === UNKNOWN) field.settle(cell, SAFE);
          field.reveal(cell, digit);
          return [cell];
        },
        (outcome, share) => {
          const chance = share / safety;
          covered += chance;
          sum += chance * figure(this.outlookOf(outcome), chance);
        },
      );
    }
    return sum / covered;
  }

  private outlookOf(census: Census): Outlook {
    census.weigh();
    const { trail, states, digits, unknownAround, unknownCount } = census.field;
    const safe: number[] = [];
    for (let step = this.trailLength; step < trail.length; step++) {
      const cell = trail[step];
      if (cell > 0 && states[cell] === SAFE && digits[cell] === CLOSED && unknownAround[cell] > 0) safe.push(cell);
    }
    let settled = this.unknownCount - unknownCount - 1;
    let risk = census.seaSize > 0 ? census.seaProbability : 1;
    let secondRisk = census.seaSize > 1 ? risk : 1;
    for (const { boxes } of census.sweeps) {
      for (const { cells, probability } of boxes) {
        if (probability === 0 || probability === 1) settled += cells.length;
        if (probability === 0) {
          for (const cell of cells) if (unknownAround[cell] > 0) safe.push(cell);
        } else {
          secondRisk = Math.min(secondRisk, Math.max(risk, probability));
          risk = Math.min(risk, probability);
        }
      }
    }
    // Having no second guess at all is counted like having a 50/50.
    secondRisk = Math.min(secondRisk, Math.max(risk, 0.5));
    return { census, safe, settled, risk: risk === 1 ? 0 : risk, secondRisk };
  }
}
