/** What a reader of a proof knows so far: the digits, the proven flags, and what earlier steps have decided. */
import type { Coordinate } from '../../model/layout.ts';
import { CLOSED, coordinateOf, type Position } from '../../solver/position.ts';
import type { Clue, Finding, Step } from '../advice.ts';

/** A number with undecided neighbours. A cell is its index in the position. */
export interface Constraint {
  readonly clue: Clue;
  readonly cells: readonly number[];
  /** Its neighbours that earlier steps have decided. */
  readonly premises: readonly number[];
}

/** A step, with what the search needs to know of it. */
export interface Deduction {
  readonly step: Step;
  readonly cells: readonly number[];
  readonly premises: readonly number[];
  /** How hard it is to follow, where reading one number costs 1. */
  readonly effort: number;
}

/** Counts work, not time, so that a position always gets the same hint. */
export class WorkBudget {
  #left: number;

  constructor(work: number) {
    this.#left = work;
  }

  /** Returns false once the budget has run out. */
  spend(work = 1): boolean {
    this.#left -= work;
    return this.#left >= 0;
  }
}

/** Narrows a search, for a reader who has been following the game. */
export interface Focus {
  /** Closed cells that the reader already knows to be safe. */
  readonly safe: ReadonlySet<number>;
  /** If given, no other number is read. */
  readonly numbers?: readonly number[];
}

export class Knowledge {
  readonly position: Position;
  readonly decided = new Map<number, Finding>();
  readonly #flaggedMines: ReadonlySet<number>;
  readonly #knownSafe: ReadonlySet<number> | undefined;
  #frontier: { readonly cell: number; readonly around: readonly number[] }[];

  constructor(position: Position, flaggedMines: ReadonlySet<number>, focus?: Focus) {
    this.position = position;
    this.#flaggedMines = flaggedMines;
    this.#knownSafe = focus?.safe;
    const numbers = focus?.numbers ?? this.#cellsWhere((cell) => position.cells[cell] !== CLOSED);
    this.#frontier = numbers.map((cell) => ({ cell, around: this.#closedAround(cell) }));
  }

  get minesLeft(): number {
    const found = [...this.decided.values()].filter((finding) => finding === 'mine').length;
    return this.position.mineCount - this.#flaggedMines.size - found;
  }

  undecided(): number[] {
    return this.#cellsWhere((cell) => this.position.cells[cell] === CLOSED && this.#isUndecided(cell));
  }

  constraints(): Constraint[] {
    this.#frontier = this.#frontier.filter(({ around }) => around.some((cell) => this.#isUndecided(cell)));
    return this.#frontier.map(({ cell, around }) => {
      const digit = this.position.cells[cell];
      const premises = around.filter((other) => this.decided.has(other));
      const flagged = around.filter((other) => this.#flaggedMines.has(other)).length;
      const found = premises.filter((other) => this.decided.get(other) === 'mine').length;
      const { row, column } = coordinateOf(this.position, cell);
      const clue = { row, column, digit, flagged, found, needs: digit - flagged - found };
      return { clue, cells: around.filter((other) => this.#isUndecided(other)), premises };
    });
  }

  coordinatesOf(cells: readonly number[]): Coordinate[] {
    return cells.map((cell) => coordinateOf(this.position, cell));
  }

  #isUndecided(cell: number): boolean {
    return !this.decided.has(cell) && !this.#flaggedMines.has(cell) && !this.#knownSafe?.has(cell);
  }

  #cellsWhere(fits: (cell: number) => boolean): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.position.cells.length; cell++) if (fits(cell)) cells.push(cell);
    return cells;
  }

  #closedAround(cell: number): number[] {
    const { rowCount, columnCount, cells } = this.position;
    const { row, column } = coordinateOf(this.position, cell);
    const closed: number[] = [];
    for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, rowCount - 1); r++) {
      for (let c = Math.max(column - 1, 0); c <= Math.min(column + 1, columnCount - 1); c++) {
        if (cells[r * columnCount + c] === CLOSED) closed.push(r * columnCount + c);
      }
    }
    return closed;
  }
}

/** For each undecided cell, the constraints that it is part of. */
export function constraintsByCell(constraints: readonly Constraint[]): Map<number, Constraint[]> {
  const touching = new Map<number, Constraint[]>();
  for (const constraint of constraints) {
    for (const cell of constraint.cells) touching.set(cell, [...(touching.get(cell) ?? []), constraint]);
  }
  return touching;
}

/** These constraints and those linked to them through shared cells, the nearest first, and at most `limit` of them. */
export function linkedConstraints(
  first: readonly Constraint[],
  touching: ReadonlyMap<number, Constraint[]>,
  limit = Infinity,
): Constraint[] {
  const reached = new Set(first);
  // A Set's loop also visits what is added during it, so this is a breadth-first search.
  for (const { cells } of reached) {
    for (const next of cells.flatMap((cell) => touching.get(cell) ?? [])) {
      if (reached.size < limit) reached.add(next);
    }
  }
  return [...reached];
}

/** Splits constraints into groups that share no cell with each other. */
export function linkedGroups(
  constraints: readonly Constraint[],
  touching: ReadonlyMap<number, Constraint[]>,
): Constraint[][] {
  const reached = new Set<Constraint>();
  const groups: Constraint[][] = [];
  for (const first of constraints) {
    if (reached.has(first)) continue;
    const group = linkedConstraints([first], touching);
    for (const member of group) reached.add(member);
    groups.push(group);
  }
  return groups;
}

/** What follows for some cells that hold exactly this many mines, if anything does. */
export function findingFor(mines: number, cells: readonly number[]): Finding | undefined {
  if (cells.length === 0) return undefined;
  if (mines === 0) return 'safe';
  return mines === cells.length ? 'mine' : undefined;
}
