/**
 * Scores guesses by what follows them. A few promising cells are shortlisted. For each number that one may show, the
 * board is counted again: is there a safe cell then, or how risky is the next guess? The likelier outcomes are followed
 * for a move or two more. This gives the guess's future risk: roughly, the chance of losing soon after surviving it.
 *
 * The weights were fitted to the results of playing rival guesses out to the end: see docs/solver.md.
 */
import type { LayoutCounter } from '../counting/LayoutCounter.ts';
import { type Field, SAFE, UNKNOWN } from '../Field.ts';
import { CLOSED } from '../position.ts';
import type { FiftyFifty } from './fiftyFifties.ts';

const SHORTLIST_LENGTH = 8;
const MAX_FINALISTS = 5;
/** A finalist scores at least this share of the best score. */
const FINALIST_SHARE = 0.975;
const FINALIST_DEPTH = 2;

/** Below 1, because surviving a riskier cell tells more. */
const RISK_WEIGHT = 0.89;
const FUTURE_RISK_WEIGHT = 0.79;
/** How much of a 50/50's loss is avoided by opening one of its cells now, or a cell that would resolve it. */
const FIFTY_FIFTY_CELL_BONUS = 0.74;
const RESOLVER_BONUS = 0.54;
/** For a cell that can show only one number: opening it takes a risk and tells nothing. */
const NO_INFORMATION_PENALTY = 0.3;
/** For the shortlist only. Fitted so that it seldom misses the cell that looking ahead at every cell would choose. */
const UNKNOWN_NEIGHBOUR_PENALTY = 0.011;
const INTERIOR_PENALTY = 0.02;

/** What having to guess again adds to the risk of that guess. */
const GUESS_PENALTY = 0.01;
/** How much the second safest guess counts beside the safest, since it helps to have a choice. */
const SECOND_RISK_WEIGHT = 0.12;
/** How much of the future risk after a move counts. */
const SAFE_MOVE_DISCOUNT = 0.75;
const GUESS_DISCOUNT = 0.45;
/** The future risk where the search stops, as a share of the lowest risk there. */
const LEAF_RISK_SHARE = 0.45;
/** The most that deciding cells takes off the future risk, and the number of cells that takes off half of that. */
const MAX_PROGRESS_BONUS = 0.06;
const CELLS_FOR_HALF_BONUS = 4;

/** An outcome is searched further only if it is more likely than this. */
const MIN_CHANCE_FOR_SAFE_MOVE = 0.06;
const MIN_CHANCE_FOR_GUESS = 0.15;
/** A cell's highest numbers are left out once their total chance is below this. */
const NEGLIGIBLE_CHANCE = 0.02;
const CERTAIN = 1 - 1e-9;

/** Looks one move past each cell of a shortlist, and further past the best few if their scores are close. */
export function bestByLookahead(
  counter: LayoutCounter,
  probabilities: Float64Array,
  fiftyFifties: readonly FiftyFifty[],
): number {
  const baseScores = baseScoresOf(probabilities, fiftyFifties);
  const lookahead = new Lookahead(counter);
  function rank(cells: readonly number[], depth: number): { cell: number; score: number }[] {
    const scoreOf = (cell: number): number =>
      baseScores[cell] * (1 - FUTURE_RISK_WEIGHT * lookahead.futureRiskOf(cell, 1 - probabilities[cell], depth));
    return cells.map((cell) => ({ cell, score: scoreOf(cell) })).sort((first, second) => second.score - first.score);
  }
  const ranked = rank(shortlist(counter, probabilities, baseScores, SHORTLIST_LENGTH), 0);
  const finalists = ranked
    .filter(({ score }, place) => place < MAX_FINALISTS && score >= ranked[0].score * FINALIST_SHARE)
    .map(({ cell }) => cell);
  return finalists.length > 1 ? rank(finalists, FINALIST_DEPTH)[0].cell : ranked[0].cell;
}

/** Each cell's score before looking ahead: about its chance of being safe, with a bonus near a 50/50. */
function baseScoresOf(probabilities: Float64Array, fiftyFifties: readonly FiftyFifty[]): Float64Array {
  const baseScores = new Float64Array(probabilities.length);
  for (let cell = 0; cell < baseScores.length; cell++) baseScores[cell] = 1 - RISK_WEIGHT * probabilities[cell];
  for (const { cells, resolvers, loss } of fiftyFifties) {
    for (const cell of cells) baseScores[cell] *= 1 + FIFTY_FIFTY_CELL_BONUS * loss;
    for (const cell of resolvers) baseScores[cell] *= 1 + RESOLVER_BONUS * loss;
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
interface Outcome {
  readonly counter: LayoutCounter;
  /** The closed cells that are proven safe and have an unknown neighbour. */
  readonly safe: readonly number[];
  /** How many other cells have been proven safe or mined since the guess. */
  readonly decidedCount: number;
  /** The risks of the two safest guesses. The first is 0 if no guess is left. */
  readonly risk: number;
  readonly secondRisk: number;
}

class Lookahead {
  private readonly root: LayoutCounter;
  private readonly trailLength: number;
  private readonly unknownCount: number;

  constructor(root: LayoutCounter) {
    this.root = root;
    this.trailLength = root.field.trail.length;
    this.unknownCount = root.field.unknownCount;
  }

  /** `safety` is the chance that the cell is safe, and `depth` the number of further moves to search. */
  futureRiskOf(cell: number, safety: number, depth: number): number {
    return this.expectedValue(this.root, cell, safety, (outcome, chance) => {
      const futureRisk = this.futureRiskAt(outcome, chance, depth, depth > 0);
      const progress = (MAX_PROGRESS_BONUS * outcome.decidedCount) / (outcome.decidedCount + CELLS_FOR_HALF_BONUS);
      return futureRisk - progress + (chance > CERTAIN ? NO_INFORMATION_PENALTY : 0);
    });
  }

  /** `pathChance` is the chance of reaching this outcome. */
  private futureRiskAt(outcome: Outcome, pathChance: number, depth: number, searchesGuess: boolean): number {
    const { counter, safe, risk, secondRisk } = outcome;
    if (risk === 0) return 0;
    const follow = (cell: number, safety: number, depthLeft: number): number =>
      this.expectedValue(counter, cell, safety, (next, chance) =>
        this.futureRiskAt(next, pathChance * chance, depthLeft, false),
      );

    if (safe.length > 0) {
      if (safe.length > depth || pathChance <= MIN_CHANCE_FOR_SAFE_MOVE) {
        // One discount for each safe move. `**` would be shorter, but its rounding differs between engines.
        return safe.reduce((futureRisk) => SAFE_MOVE_DISCOUNT * futureRisk, LEAF_RISK_SHARE * risk);
      }
      const { unknownAround } = counter.field;
      const cell = safe.reduce((best, other) => (unknownAround[other] < unknownAround[best] ? other : best));
      return SAFE_MOVE_DISCOUNT * follow(cell, 1, depth - 1);
    }

    const now = GUESS_PENALTY + risk + SECOND_RISK_WEIGHT * (secondRisk - risk);
    if (!searchesGuess || pathChance <= MIN_CHANCE_FOR_GUESS) return now + GUESS_DISCOUNT * LEAF_RISK_SHARE * risk;
    const probabilities = counter.probabilities();
    const [cell] = shortlist(counter, probabilities, baseScoresOf(probabilities, []), 1);
    const safety = 1 - probabilities[cell];
    return now + GUESS_DISCOUNT * (probabilities[cell] - risk + safety * follow(cell, safety, 0));
  }

  /** The mean of `evaluate` over the numbers that a cell may show, given that it is safe. */
  private expectedValue(
    counter: LayoutCounter,
    cell: number,
    safety: number,
    evaluate: (outcome: Outcome, chance: number) => number,
  ): number {
    const { field } = counter;
    const lowest = field.minesAround[cell];
    let sum = 0;
    let covered = 0;
    for (let digit = lowest; digit <= lowest + field.unknownAround[cell] && covered < 1 - NEGLIGIBLE_CHANCE; digit++) {
      counter.withHypothesis(
        () => {
          if (field.states[cell] === UNKNOWN) field.assign(cell, SAFE);
          field.reveal(cell, digit);
          return [cell];
        },
        (next, share) => {
          const chance = share / safety;
          covered += chance;
          sum += chance * evaluate(this.outcomeOf(next), chance);
        },
      );
    }
    return sum / covered;
  }

  private outcomeOf(counter: LayoutCounter): Outcome {
    counter.computeProbabilities();
    const { trail, states, digits, unknownAround, unknownCount } = counter.field;
    const safe: number[] = [];
    for (let step = this.trailLength; step < trail.length; step++) {
      const cell = trail[step];
      if (cell > 0 && states[cell] === SAFE && digits[cell] === CLOSED && unknownAround[cell] > 0) safe.push(cell);
    }
    let decidedCount = this.unknownCount - unknownCount - 1;
    let risk = counter.interiorSize > 0 ? counter.interiorProbability : 1;
    let secondRisk = counter.interiorSize > 1 ? risk : 1;
    for (const { boxes } of counter.sweeps) {
      for (const { cells, probability } of boxes) {
        if (probability === 0 || probability === 1) decidedCount += cells.length;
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
    return { counter, safe, decidedCount, risk: risk === 1 ? 0 : risk, secondRisk };
  }
}
