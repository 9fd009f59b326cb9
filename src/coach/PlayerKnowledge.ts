import type { Coordinate } from '../model/layout.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import { MINE, SAFE, UNKNOWN } from '../solver/Field.ts';
import { CLOSED, indexOf, type Position } from '../solver/position.ts';
import { proofOf } from './Adviser.ts';
import { type Finding, keyOf, type Proof } from './advice.ts';
import { prove } from './proving/prove.ts';
import { SingleClueTracker } from './SingleClueTracker.ts';

/** A proof is first sought among the numbers within so many cells, which is far quicker, and is where people look. */
const NEAR = 3;

/**
 * What a player has shown that they know: all that single numbers prove, and what the proofs of their moves decided.
 * So a proof that frees several cells is credited once, and a mine that it found is known from then on, flag or no flag.
 */
export class PlayerKnowledge extends SingleClueTracker {
  readonly #model: ReadonlyModel;

  constructor(model: ReadonlyModel) {
    super(model);
    this.#model = model;
  }

  /** Whether single numbers decide the cell, given what is known. */
  isEasy(cell: Coordinate): boolean {
    return this.field.states[this.field.cellAt(cell)] !== UNKNOWN;
  }

  /** The closed cells that are easy, and safe. */
  easySafeCells(): Coordinate[] {
    const { trail, states, digits } = this.field;
    const cells = trail.filter((cell) => states[cell] === SAFE && digits[cell] === CLOSED);
    return cells.map((cell) => this.field.coordinateOf(cell));
  }

  /** The simplest proof of a cell that is not easy. `isCertain` is asked only if no pattern near the cell proves it. */
  proofOf(cell: Coordinate, finding: Finding, isCertain: () => boolean = () => true): Proof | undefined {
    const { field } = this;
    const { rowCount, columnCount, mineCount } = this.#model;
    const cells = new Int8Array(field.cells.length);
    const mines = new Set<number>();
    const safe = new Set<number>();
    const numbers: number[] = [];
    for (let index = 0; index < cells.length; index++) {
      const at = field.cells[index];
      cells[index] = field.digits[at];
      if (field.states[at] === MINE) mines.add(index);
      else if (field.states[at] === SAFE && cells[index] === CLOSED) safe.add(index);
      else if (field.isClue(at)) {
        const down = Math.abs(Math.floor(index / columnCount) - cell.row);
        if (down <= NEAR && Math.abs((index % columnCount) - cell.column) <= NEAR) numbers.push(index);
      }
    }
    const position: Position = { rowCount, columnCount, mineCount, cells };
    const goal = { finding, certain: [indexOf(position, cell)] };
    const steps =
      prove(position, mines, goal, { safe, numbers }) ?? (isCertain() && prove(position, mines, goal, { safe }));
    return steps ? proofOf(steps) : undefined;
  }

  learn({ steps }: Proof): void {
    for (const step of steps) {
      this.#decide(step.cells, step.finding);
      if (step.rule !== 'chain' || step.links.length > 1) continue;
      // A pair of numbers decides the cells on both sides of those that they share.
      const [{ clue, shared }] = step.links;
      const sharedKeys = new Set(shared.map(keyOf));
      const around = this.#model.getCellNeighbours(clue.row, clue.column);
      const others = around.filter((other) => !sharedKeys.has(keyOf(other)));
      this.#decide(others, step.finding === 'safe' ? 'mine' : 'safe');
    }
    this.field.propagate();
  }

  #decide(cells: readonly Coordinate[], finding: Finding): void {
    for (const cell of cells)
      if (!this.isEasy(cell)) this.field.assign(this.field.cellAt(cell), finding === 'mine' ? MINE : SAFE);
  }
}
