/**
 * Answers questions about one position. The solver says what is true, and `prove` finds a way to say why.
 * Flags prove nothing: a flag on a proven mine only spares the player that part of the proof.
 */
import type { Coordinate } from '../model/layout.ts';
import { type Analysis, analyse, chanceThatAll } from '../solver/analyse.ts';
import { bestGuess } from '../solver/guessing/chooseMoves.ts';
import { CLOSED, type Position } from '../solver/position.ts';
import type { Clash, Guess, Proof, Step } from './advice.ts';
import { findClash } from './clash.ts';
import { cluesOf, nameOf } from './naming.ts';
import { cellAt, placeOf } from './proving/Knowledge.ts';
import { type Goal, prove } from './proving/prove.ts';

export class Adviser {
  readonly position: Position;
  readonly exact: boolean;
  /** The closed cells that are proven safe, as indexes into the position. */
  readonly safeCells: readonly number[];
  readonly #probabilities: Analysis['probabilities'];
  readonly #closed: readonly number[];
  readonly #flags: ReadonlySet<number>;
  readonly #flaggedMines: ReadonlySet<number>;

  /** Only the `playable` cells are advised, if those are not all. */
  constructor(position: Position, playable?: readonly Coordinate[]) {
    const { exact, probabilities } = analyse(position);
    this.exact = exact;
    this.position = position;
    this.#probabilities = probabilities;
    const cells = playable?.map((place) => cellAt(position, place)) ?? [...Array(position.cells.length).keys()];
    this.#closed = cells.filter((cell) => position.cells[cell] === CLOSED);
    this.#flags = new Set(position.flags?.map((flag) => cellAt(position, flag)));
    this.#flaggedMines = new Set([...this.#flags].filter((cell) => probabilities[cell] === 1));
    this.safeCells = this.#closed.filter((cell) => probabilities[cell] === 0);
  }

  riskAt(place: Coordinate): number {
    return this.#probabilities[cellAt(this.position, place)];
  }

  /** The chance that any of these cells is a mine. */
  riskOfAny(cells: readonly Coordinate[]): { risk: number; exact: boolean } {
    const doubts = cells.map((cell) => this.riskAt(cell)).filter((risk) => risk > 0);
    if (doubts.includes(1)) return { risk: 1, exact: true };
    if (doubts.length < 2) return { risk: doubts[0] ?? 0, exact: this.exact };
    const safety = this.exact ? chanceThatAll('safe', cells, this.position) : undefined;
    return { risk: 1 - (safety ?? doubts.reduce((all, risk) => all * (1 - risk), 1)), exact: safety !== undefined };
  }

  clash(among: readonly Coordinate[]): Clash | undefined {
    const doubtful = among.filter((flag) => this.riskAt(flag) % 1 > 0);
    return findClash(this.position, doubtful, this.#flaggedMines);
  }

  wrongFlag(among: readonly Coordinate[]): Proof | undefined {
    const cells = new Set(among.map((flag) => cellAt(this.position, flag)));
    const proof = this.#prove({ finding: 'safe', certain: this.safeCells.filter((cell) => cells.has(cell)) });
    const targets = proof?.targets.filter((target) => cells.has(cellAt(this.position, target))) ?? [];
    return proof && { ...proof, kind: 'wrongFlag', targets };
  }

  /** Why one of these cells is a mine, if one provably is. */
  mine(among: readonly Coordinate[]): Proof | undefined {
    const certain = among.filter((cell) => this.riskAt(cell) === 1).map((cell) => cellAt(this.position, cell));
    return this.#prove({ finding: 'mine', certain });
  }

  /** Where the solver could only estimate, a pattern may still prove what it has missed. */
  safeMove(): Proof | undefined {
    return this.#prove({ finding: 'safe', certain: this.safeCells, anyCell: !this.exact && !this.position.unseen });
  }

  /** Undefined if every closed cell is a mine. */
  guess(): Guess | undefined {
    const lowestRisk = this.#closed.reduce((lowest, other) => Math.min(lowest, this.#probabilities[other]), 1);
    if (lowestRisk === 1) return undefined;
    // What a guess would reveal cannot be weighed where most of the board is out of sight.
    const safest = this.#closed.find((other) => this.#probabilities[other] === lowestRisk) as number;
    const analysis = { exact: this.exact, probabilities: this.#probabilities };
    const cell = (!this.position.unseen && bestGuess(this.position, analysis)) || placeOf(this.position, safest);
    const untouched = this.#closed.length === this.position.cells.length;
    const flagged = this.#flags.has(cellAt(this.position, cell));
    return { kind: 'guess', cell, risk: this.riskAt(cell), lowestRisk, exact: this.exact, untouched, flagged };
  }

  #prove(goal: Goal): Proof | undefined {
    if (goal.certain.length === 0 && !goal.anyCell) return undefined;
    const steps = prove(this.position, this.#flaggedMines, goal);
    return steps && proofOf(steps);
  }
}

/** A cell that is known to be safe, with no proof to show. */
export function safeGuess(cell: Coordinate): Guess {
  return { kind: 'guess', cell, risk: 0, lowestRisk: 0, exact: true, untouched: false };
}

const keyOf = ({ row, column }: Coordinate): string => `${row},${column}`;

export function proofOf(steps: readonly Step[]): Proof {
  const { finding, cells } = steps[steps.length - 1];
  const clues = [...new Map(steps.flatMap(cluesOf).map((clue) => [keyOf(clue), clue])).values()];
  // Two sets of stripes could not be told apart, and neither could stripes under another mark.
  const decided = new Set(steps.flatMap((step) => step.cells).map(keyOf));
  const striped = steps
    .map((step, index) => ({ step: index, cells: groupOf(step) }))
    .findLast((group) => group.cells.length > 0 && !group.cells.some((cell) => decided.has(keyOf(cell))));
  return { kind: finding, targets: cells, steps, clues, striped, ...nameOf(steps) };
}

function groupOf(step: Step): readonly Coordinate[] {
  if ('links' in step) return step.links.flatMap((link) => link.shared);
  return step.rule === 'total' ? step.beside : [];
}
