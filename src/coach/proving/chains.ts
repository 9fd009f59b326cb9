/**
 * The proofs that players know as patterns. A number limits the mines in the cells that it shares with the next:
 * "at least one" there leaves "at most so many" for the next one's other cells, and the other way round. The chain
 * ends at a number whose remaining cells that limit decides. Two numbers make the 1-1 and the 1-2.
 * A fork is two first links that end at the same number, as in the 2-2-2 corner.
 */
import type { ChainStep, Link } from '../advice.ts';
import {
  type Constraint,
  constraintsByCell,
  type Deduction,
  findingFor,
  type Knowledge,
  type WorkBudget,
} from './Knowledge.ts';

const LINK_EFFORT = 2.5;

export function singleNumberDeductions(knowledge: Knowledge, constraints: readonly Constraint[]): Deduction[] {
  return constraints.flatMap(({ clue, cells, premises }) => {
    const finding = findingFor(clue.needs, cells);
    if (!finding) return [];
    return {
      step: { rule: 'number', clue, finding, cells: knowledge.coordinatesOf(cells) },
      cells,
      premises,
      effort: 1,
    };
  });
}

/** Some of a number's cells, and the limit on the mines in them. */
interface Bound {
  readonly cells: readonly number[];
  readonly limit: Link['limit'];
  readonly mines: number;
}

/** A chain so far. `rest` limits the last number's cells that it does not share with the number before. */
interface Path {
  readonly constraints: readonly Constraint[];
  readonly links: readonly Link[];
  readonly rest: Bound;
}

const lastOf = ({ constraints }: Path): Constraint => constraints[constraints.length - 1];

export class Chains {
  readonly #knowledge: Knowledge;
  readonly #budget: WorkBudget;
  readonly #touching: ReadonlyMap<number, Constraint[]>;
  #paths: Path[];

  constructor(knowledge: Knowledge, all: readonly Constraint[], budget: WorkBudget) {
    const constraints = all.filter(({ clue, cells }) => !findingFor(clue.needs, cells));
    this.#knowledge = knowledge;
    this.#budget = budget;
    this.#touching = constraintsByCell(constraints);
    this.#paths = constraints.flatMap((first) =>
      (['atLeast', 'atMost'] as const).map((limit) => ({
        constraints: [first],
        links: [],
        rest: { cells: first.cells, limit, mines: first.clue.needs },
      })),
    );
  }

  /** Adds a link to every chain, and returns what the longer chains decide. Tuned: `flatMap` took most of a proof's time. */
  lengthen(): Deduction[] {
    const longer: Path[] = [];
    const deductions: Deduction[] = [];
    for (const path of this.#paths) {
      const neighbours = new Set<Constraint>();
      for (const cell of path.rest.cells) for (const next of this.#touching.get(cell) ?? []) neighbours.add(next);
      for (const next of neighbours) {
        const extended = this.#extend(path, next);
        if (!extended) continue;
        longer.push(extended);
        const deduction = this.#conclude('chain', extended);
        if (deduction) deductions.push(deduction);
      }
    }
    this.#paths = longer;
    return deductions;
  }

  /** What pairs of chains that end at the same number decide. Call it while the chains have one link. */
  forks(): Deduction[] {
    const pathsByEnd = new Map<Constraint, Path[]>();
    return this.#paths.flatMap((path) => {
      const earlier = pathsByEnd.get(lastOf(path)) ?? [];
      pathsByEnd.set(lastOf(path), [...earlier, path]);
      return earlier.flatMap((other) => this.#join(other, path) ?? []);
    });
  }

  #extend(path: Path, next: Constraint): Path | undefined {
    if (path.constraints.includes(next) || !this.#budget.spend()) return undefined;
    const { clue, cells } = lastOf(path);
    const { limit, ...rest } = path.rest;
    const shared = cells.filter((cell) => next.cells.includes(cell));
    if (!shared.every((cell) => rest.cells.includes(cell))) return undefined;
    const others = rest.cells.length - shared.length;
    const mines = limit === 'atMost' ? rest.mines : rest.mines - others;
    const saysNothing = limit === 'atMost' ? mines >= shared.length : mines <= 0;
    if (saysNothing) return undefined;
    return {
      constraints: [...path.constraints, next],
      links: [...path.links, { clue, shared: this.#knowledge.coordinatesOf(shared), limit, mines, others }],
      rest: {
        cells: next.cells.filter((cell) => !shared.includes(cell)),
        limit: limit === 'atMost' ? 'atLeast' : 'atMost',
        mines: next.clue.needs - mines,
      },
    };
  }

  #join(one: Path, other: Path): Deduction | undefined {
    if (one.rest.limit !== other.rest.limit || !this.#budget.spend()) return undefined;
    const [link] = other.links;
    const cells = one.rest.cells.filter((cell) => other.rest.cells.includes(cell));
    const overlap = one.rest.cells.length - cells.length < link.shared.length;
    if (overlap) return undefined;
    return this.#conclude('fork', {
      constraints: [one.constraints[0], ...other.constraints],
      links: [...one.links, link],
      rest: { cells, limit: one.rest.limit, mines: one.rest.mines - link.mines },
    });
  }

  #conclude(rule: ChainStep['rule'], path: Path): Deduction | undefined {
    const { constraints, links, rest } = path;
    const finding = findingFor(rest.mines, rest.cells);
    if (finding !== (rest.limit === 'atMost' ? 'safe' : 'mine')) return undefined;
    return {
      step: { rule, links, clue: lastOf(path).clue, finding, cells: this.#knowledge.coordinatesOf(rest.cells) },
      cells: rest.cells,
      premises: constraints.flatMap((constraint) => constraint.premises),
      // An overlap that holds all of a number's cells is the easier kind to see.
      effort: links.reduce((sum, link) => sum + LINK_EFFORT + (link.others > 0 ? 0.2 : 0), 0),
    };
  }
}
