/**
 * Scores guesses by what follows them. A few promising cells are shortlisted. For each number that one may show, the
 * board is counted again and played on: a safe cell if there is one, or else the next guess. A line ends when it is
 * unlikely, or has more safe cells than moves left. This gives the guess's future risk: roughly, the chance of losing
 * soon after surviving it.
 *
 * The weights were fitted to the results of playing rival guesses out to the end: see docs/solver.md.
 */
import type { LayoutCounter } from '../counting/LayoutCounter.ts';
import { spend, withNestedBudget } from '../counting/workspace.ts';
import { type Field, SAFE, UNKNOWN } from '../Field.ts';
import { CLOSED } from '../position.ts';
import { type FiftyFifty, findFiftyFifties, freeGuesses } from './fiftyFifties.ts';

/** How far a search goes: the moves after the guess, and the least chance at which a line is still followed. */
interface Reach {
  readonly depth: number;
  readonly minChance: number;
}

const SHORTLIST_LENGTH = 12;
const SHORTLIST_REACH: Reach = { depth: 2, minChance: 0.06 };
const MAX_FINALISTS = 5;
/** A finalist scores at least this share of the best score. */
const FINALIST_SHARE = 0.96;
const FINALIST_REACH: Reach = { depth: 5, minChance: 0.015 };
/** Past this much work on the finalists, the first ranking stands. */
const FINALIST_BUDGET = 6e6;

/** Below 1, because surviving a riskier cell tells more. */
const RISK_WEIGHT = 0.92;
const FUTURE_RISK_WEIGHT = 0.82;
/** How much of a 50/50's loss is avoided by opening one of its cells now, or a cell that would resolve it. */
const FIFTY_FIFTY_BONUS = 0.76;

/** For the shortlist only. Fitted so that it seldom misses the cell that looking ahead at every cell would choose. */
const UNKNOWN_NEIGHBOUR_PENALTY = 0.011;
const INTERIOR_PENALTY = 0.02;
/** For a cell with no unknown neighbour: opening it takes a risk and tells nothing. */
const NO_INFORMATION_PENALTY = 0.3;
/** The cost of scoring one cell for a shortlist, where an addition costs 1. */
const CELL_WORK = 4;

/** How much of the future risk after a move counts. */
const SAFE_MOVE_DISCOUNT = 0.88;
const GUESS_DISCOUNT = 0.75;
/** The future risk of a line that ends with no safe cell, as a multiple of the lowest risk there. */
const LAST_GUESS_WEIGHT = 1.76;
/** What a move adds to the future risk if it decides nothing. */
const MOVE_PENALTY = 0.021;
/** The most that deciding cells takes off that, and the number of cells that takes off half as much. */
const MAX_PROGRESS_BONUS = 0.084;
const CELLS_FOR_HALF_BONUS = 4;

/** A cell's highest numbers are left out once their total chance is below this. */
const NEGLIGIBLE_CHANCE = 0.02;

/** Looks a little way past each free guess, or else each cell of a shortlist, and further past the best few. */
export function bestByLookahead(counter: LayoutCounter): number {
  counter.computeProbabilities();
  const probabilities = counter.probabilities();
  const fiftyFifties = findFiftyFifties(counter, probabilities);
  const baseScores = baseScoresOf(probabilities, fiftyFifties);
  function rank(cells: readonly number[], { depth, minChance }: Reach): { cell: number; score: number }[] {
    const lookahead = new Lookahead(counter.field, minChance);
    const start = lookahead.nodeOf(counter);
    const scoreOf = (cell: number): number =>
      baseScores[cell] * (1 - FUTURE_RISK_WEIGHT * lookahead.riskAfter(start, cell, 1 - probabilities[cell], 1, depth));
    return cells.map((cell) => ({ cell, score: scoreOf(cell) })).sort((first, second) => second.score - first.score);
  }
  const free = fiftyFifties
    .map((fiftyFifty) => freeGuesses(fiftyFifty, probabilities))
    .find(({ length }) => length > 0);
  const ranked = rank(free ?? shortlist(counter, probabilities, baseScores, SHORTLIST_LENGTH), SHORTLIST_REACH);
  const finalists = ranked
    .filter(({ score }, place) => place < MAX_FINALISTS && score >= ranked[0].score * FINALIST_SHARE)
    .map(({ cell }) => cell);
  if (finalists.length < 2) return ranked[0].cell;
  return (withNestedBudget(FINALIST_BUDGET, () => rank(finalists, FINALIST_REACH)) ?? ranked)[0].cell;
}

/** Each cell's score before looking ahead: about its chance of being safe, with a bonus near a 50/50. */
function baseScoresOf(probabilities: Float64Array, fiftyFifties: readonly FiftyFifty[]): Float64Array {
  const baseScores = new Float64Array(probabilities.length);
  for (let cell = 0; cell < baseScores.length; cell++) baseScores[cell] = 1 - RISK_WEIGHT * probabilities[cell];
  for (const { cells, resolvers, loss } of fiftyFifties) {
    for (const cell of [...cells, ...resolvers]) baseScores[cell] *= 1 + FIFTY_FIFTY_BONUS * loss;
  }
  return baseScores;
}

/**
 * At most `length` cells, the best first. Few unknown neighbours are good, since the cell's number is then likely to
 * decide them. Tuned: it runs at every step of the search, so it keeps the list sorted by insertion.
 */
function shortlist(
  counter: LayoutCounter,
  probabilities: Float64Array,
  baseScores: Float64Array,
  length: number,
): number[] {
  const { field, interiorProbability } = counter;
  const { cells, states, unknownAround } = field;
  spend(cells.length * CELL_WORK);
  const chosen: number[] = [];
  const scores: number[] = [];
  const interiorScores: number[] = [];
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (states[cell] !== UNKNOWN || probabilities[cell] === 1) continue;
    const isInterior = probabilities[cell] === interiorProbability;
    const unknown = unknownAround[cell];
    const score =
      baseScores[cell] -
      (unknown === 0 ? NO_INFORMATION_PENALTY : UNKNOWN_NEIGHBOUR_PENALTY * unknown) -
      (isInterior ? INTERIOR_PENALTY : 0);
    if (chosen.length === length && score <= scores[length - 1]) continue;
    if (isInterior && hasSameRiskAsNeighbours(field, probabilities, cell)) {
      // Far from the clues, cells with equal scores are interchangeable, so one corner, edge or middle cell will do.
      if (interiorScores.includes(score)) continue;
      interiorScores.push(score);
    }
    let place = Math.min(chosen.length, length - 1);
    for (; place > 0 && scores[place - 1] < score; place--) {
      chosen[place] = chosen[place - 1];
      scores[place] = scores[place - 1];
    }
    chosen[place] = cell;
    scores[place] = score;
  }
  return chosen;
}

function hasSameRiskAsNeighbours(
  { neighbourOffsets, states }: Field,
  probabilities: Float64Array,
  cell: number,
): boolean {
  for (let side = 0; side < 8; side++) {
    const neighbour = cell + neighbourOffsets[side];
    if (states[neighbour] === UNKNOWN && probabilities[neighbour] !== probabilities[cell]) return false;
  }
  return true;
}

/** A position that the search has reached. */
interface SearchNode {
  readonly counter: LayoutCounter;
  /** The closed cells that are proven safe and have an unknown neighbour. */
  readonly safe: readonly number[];
  /** How many cells are proven neither safe nor mined. */
  readonly undecidedCount: number;
  /** The risk of the safest guess, or 0 if no guess is left. */
  readonly risk: number;
}

class Lookahead {
  private readonly trailLength: number;
  private readonly minChance: number;

  constructor(field: Field, minChance: number) {
    this.trailLength = field.trail.length;
    this.minChance = minChance;
  }

  /**
   * The mean future risk over the numbers that a cell may show, given that it is safe. `safety` is the chance of that,
   * `lineChance` the chance of reaching `before`, and `depth` the number of further moves to search.
   */
  riskAfter(before: SearchNode, cell: number, safety: number, lineChance: number, depth: number): number {
    const { field } = before.counter;
    const lowest = field.minesAround[cell];
    let sum = 0;
    let covered = 0;
    for (let digit = lowest; digit <= lowest + field.unknownAround[cell] && covered < 1 - NEGLIGIBLE_CHANCE; digit++) {
      before.counter.withHypothesis(
        () => {
          if (field.states[cell] === UNKNOWN) field.assign(cell, SAFE);
          field.reveal(cell, digit);
          return [cell];
        },
        (counter, share) => {
          const chance = share / safety;
          const after = this.nodeOf(counter);
          const decidedCount = before.undecidedCount - after.undecidedCount;
          const progress = (MAX_PROGRESS_BONUS * decidedCount) / (decidedCount + CELLS_FOR_HALF_BONUS);
          covered += chance;
          sum += chance * (MOVE_PENALTY - progress + this.riskAt(after, lineChance * chance, depth));
        },
      );
    }
    return sum / covered;
  }

  private riskAt(node: SearchNode, lineChance: number, depth: number): number {
    const { counter, safe, risk } = node;
    if (risk === 0) return 0;
    if (safe.length > 0) {
      if (safe.length > depth || lineChance <= this.minChance) return 0;
      const { unknownAround } = counter.field;
      const cell = safe.reduce((best, other) => (unknownAround[other] < unknownAround[best] ? other : best));
      return SAFE_MOVE_DISCOUNT * this.riskAfter(node, cell, 1, lineChance, depth - 1);
    }

    // What follows a further guess counts for less, so it is searched less.
    const guessChance = lineChance / 2;
    if (depth === 0 || guessChance <= this.minChance) return LAST_GUESS_WEIGHT * risk;
    const probabilities = counter.probabilities();
    const [cell] = shortlist(counter, probabilities, baseScoresOf(probabilities, []), 1);
    const safety = 1 - probabilities[cell];
    const later = safety * this.riskAfter(node, cell, safety, guessChance, depth - 1);
    return risk + GUESS_DISCOUNT * (probabilities[cell] - risk + later);
  }

  nodeOf(counter: LayoutCounter): SearchNode {
    counter.computeProbabilities();
    const { trail, states, digits, unknownAround } = counter.field;
    const safe: number[] = [];
    for (let step = this.trailLength; step < trail.length; step++) {
      const cell = trail[step];
      if (cell > 0 && states[cell] === SAFE && digits[cell] === CLOSED && unknownAround[cell] > 0) safe.push(cell);
    }
    let undecidedCount = counter.interiorSize;
    let risk = counter.interiorSize > 0 ? counter.interiorProbability : 1;
    for (const { boxes } of counter.sweeps) {
      for (const { cells, probability } of boxes) {
        if (probability === 0) {
          for (const cell of cells) if (unknownAround[cell] > 0) safe.push(cell);
        } else if (probability < 1) {
          undecidedCount += cells.length;
          risk = Math.min(risk, probability);
        }
      }
    }
    return { counter, safe, undecidedCount, risk: risk === 1 ? 0 : risk };
  }
}
