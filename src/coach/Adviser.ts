/**
 * Answers questions about one position. The solver says what is true, and `prove` finds a way to say why.
 * Flags prove nothing: a flag on a proven mine only lets the proof skip that mine.
 */
import type { Coordinate } from '../model/layout.ts';
import { type Analysis, analyse, chanceThatAll } from '../solver/analyse.ts';
import { bestGuess } from '../solver/guessing/chooseMoves.ts';
import { CLOSED, coordinateOf, indexOf, type Position } from '../solver/position.ts';
import { type Clash, cluesOf, type Guess, keyOf, type Proof, type Step } from './advice.ts';
import { hardness, type Named, type Pattern } from './patterns.ts';
import { Knowledge } from './proving/Knowledge.ts';
import { type Goal, prove } from './proving/prove.ts';

/** Narrowing down a clash of flags is slow, so it stops once this many are known to be part of it. */
const MAX_NARROWED_FLAGS = 6;

export class Adviser {
  readonly position: Position;
  readonly exact: boolean;
  /** The closed cells that are proven safe, as indexes into the position. */
  readonly safeCells: readonly number[];
  readonly #probabilities: Analysis['probabilities'];
  readonly #closed: readonly number[];
  readonly #flags: ReadonlySet<number>;
  readonly #flaggedMines: ReadonlySet<number>;

  /** If `playable` is given, only those cells are advised. */
  constructor(position: Position, playable?: readonly Coordinate[]) {
    const { exact, probabilities } = analyse(position);
    this.exact = exact;
    this.position = position;
    this.#probabilities = probabilities;
    const cells = playable?.map((place) => indexOf(position, place)) ?? [...Array(position.cells.length).keys()];
    this.#closed = cells.filter((cell) => position.cells[cell] === CLOSED);
    this.#flags = new Set(position.flags?.map((flag) => indexOf(position, flag)));
    this.#flaggedMines = new Set([...this.#flags].filter((cell) => probabilities[cell] === 1));
    this.safeCells = this.#closed.filter((cell) => probabilities[cell] === 0);
  }

  riskAt(place: Coordinate): number {
    return this.#probabilities[indexOf(this.position, place)];
  }

  /** The chance that any of these cells is a mine. */
  riskOfAny(cells: readonly Coordinate[]): { risk: number; exact: boolean } {
    const risks = cells.map((cell) => this.riskAt(cell)).filter((risk) => risk > 0);
    if (risks.includes(1)) return { risk: 1, exact: true };
    if (risks.length < 2) return { risk: risks[0] ?? 0, exact: this.exact };
    const safety = this.exact ? chanceThatAll('safe', cells, this.position) : undefined;
    return { risk: 1 - (safety ?? risks.reduce((all, risk) => all * (1 - risk), 1)), exact: safety !== undefined };
  }

  /** Some of these flags that cannot all be right, though none of them is provably wrong. */
  clash(among: readonly Coordinate[]): Clash | undefined {
    const uncertain = among.filter((flag) => this.riskAt(flag) > 0 && this.riskAt(flag) < 1);
    if (uncertain.length < 2) return undefined;
    const knowledge = new Knowledge(this.position, this.#flaggedMines);
    const flags = new Set(uncertain.map((flag) => indexOf(this.position, flag)));
    for (const { clue, cells } of knowledge.constraints()) {
      const beside = cells.filter((cell) => flags.has(cell));
      if (beside.length > clue.needs) {
        return { kind: 'clashingFlags', targets: knowledge.coordinatesOf(beside), clues: [clue] };
      }
    }
    const targets = narrowClash(this.position, uncertain);
    return targets && { kind: 'clashingFlags', targets, clues: [] };
  }

  /** Why one of these flags is on a safe cell, if one provably is. */
  wrongFlag(among: readonly Coordinate[]): Proof | undefined {
    const cells = new Set(among.map((flag) => indexOf(this.position, flag)));
    const proof = this.#prove({ finding: 'safe', certain: this.safeCells.filter((cell) => cells.has(cell)) });
    const targets = proof?.targets.filter((target) => cells.has(indexOf(this.position, target))) ?? [];
    return proof && { ...proof, kind: 'wrongFlag', targets };
  }

  /** Why one of these cells is a mine, if one provably is. */
  mine(among: readonly Coordinate[]): Proof | undefined {
    const certain = among.filter((cell) => this.riskAt(cell) === 1).map((cell) => indexOf(this.position, cell));
    return this.#prove({ finding: 'mine', certain });
  }

  /** Where the solver could only estimate, a pattern may still prove what it has missed. */
  safeMove(): Proof | undefined {
    return this.#prove({ finding: 'safe', certain: this.safeCells, anyCell: !this.exact && !this.position.unseen });
  }

  hasSafeMove(): boolean {
    return this.safeCells.length > 0 || (!this.exact && this.safeMove() !== undefined);
  }

  /** Why the cell is safe, or a mine, if it provably is either. */
  proofOf(cell: Coordinate): Proof | undefined {
    if (this.riskAt(cell) > 0) return this.mine([cell]);
    return this.#prove({ finding: 'safe', certain: [indexOf(this.position, cell)] });
  }

  lowestRisk(): number {
    return this.#closed.reduce((lowest, other) => Math.min(lowest, this.#probabilities[other]), 1);
  }

  /** Undefined if every closed cell is a mine. */
  guess(): Guess | undefined {
    const lowestRisk = this.lowestRisk();
    if (lowestRisk === 1) return undefined;
    // Looking ahead needs the whole board, so a fragment just gets its safest cell.
    const safest = this.#closed.find((other) => this.#probabilities[other] === lowestRisk) as number;
    const analysis = { exact: this.exact, probabilities: this.#probabilities };
    const best = this.position.unseen ? undefined : bestGuess(this.position, analysis);
    const cell = best ?? coordinateOf(this.position, safest);
    const untouched = this.#closed.length === this.position.cells.length;
    const flagged = this.#flags.has(indexOf(this.position, cell));
    return { kind: 'guess', cell, risk: this.riskAt(cell), lowestRisk, exact: this.exact, untouched, flagged };
  }

  #prove(goal: Goal): Proof | undefined {
    if (goal.certain.length === 0 && !goal.anyCell) return undefined;
    const steps = prove(this.position, this.#flaggedMines, goal);
    return steps && proofOf(steps);
  }
}

/** A few of these flags that cannot all be mines. Undefined if they all can. */
function narrowClash(position: Position, flags: readonly Coordinate[]): Coordinate[] | undefined {
  const clashes = (some: readonly Coordinate[]): boolean => chanceThatAll('mine', some, position) === 0;
  if (!clashes(flags)) return undefined;
  const needed: Coordinate[] = [];
  let rest = flags;
  while (!clashes(needed) && needed.length < MAX_NARROWED_FLAGS) {
    // A binary search for the shortest prefix that clashes. Its last flag is needed, and those after it are not.
    let fits = 0;
    let fails = rest.length;
    while (fails - fits > 1) {
      const middle = (fits + fails) >> 1;
      if (clashes([...needed, ...rest.slice(0, middle)])) fails = middle;
      else fits = middle;
    }
    needed.unshift(rest[fits]);
    rest = rest.slice(0, fits);
  }
  return clashes(needed) ? needed : [...rest, ...needed];
}

/** A cell that is known to be safe, with no proof to show. */
export function safeGuess(cell: Coordinate): Guess {
  return { kind: 'guess', cell, risk: 0, lowestRisk: 0, exact: true, untouched: false };
}

export function proofOf(steps: readonly Step[]): Proof {
  const { finding, cells } = steps[steps.length - 1];
  const clues = [...new Map(steps.flatMap(cluesOf).map((clue) => [keyOf(clue), clue])).values()];
  // Only one step's cells are striped, and only if none of them has another highlight, so that the stripes are clear.
  const decided = new Set(steps.flatMap((step) => step.cells).map(keyOf));
  const striped = steps
    .map((step, index) => ({ step: index, cells: cellsToStripe(step) }))
    .findLast((group) => group.cells.length > 0 && !group.cells.some((cell) => decided.has(keyOf(cell))));
  return { kind: finding, targets: cells, steps, clues, striped, ...nameOf(steps) };
}

function cellsToStripe(step: Step): readonly Coordinate[] {
  if ('links' in step) return step.links.flatMap((link) => link.shared);
  return step.rule === 'total' ? step.beside : [];
}

/** A proof is named for its hardest step. */
function nameOf(steps: readonly Step[]): Named {
  const named = steps.map((step) => ({
    pattern: patternOf(step),
    reduced: ('links' in step || step.rule === 'shape') && cluesOf(step).some(({ digit, needs }) => needs !== digit),
  }));
  return named.reduce((hardest, next) => (hardness(next) >= hardness(hardest) ? next : hardest));
}

function patternOf(step: Step): Pattern {
  if (step.rule === 'number') return step.finding === 'mine' ? 'all-mines' : 'all-safe';
  if (step.rule === 'shape') return step.shape;
  if (step.rule === 'total') return 'count';
  if (step.rule === 'opposite') return 'contradiction';
  const needs = cluesOf(step).map((clue) => clue.needs);
  if (needs.length > 2) return 'chain';
  const pair = needs.sort().join('-');
  return pair === '1-1' || pair === '1-2' ? pair : 'overlap';
}
