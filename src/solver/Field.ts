/**
 * What is known of a board, kept up to date by the two rules that need only one clue: a clue that has all its mines
 * clears its other neighbours, and a clue with no room to spare mines them. Every step can be taken back, so
 * trying out a hypothesis costs only what it changes.
 *
 * A cell is an index into a grid with a border of safe cells, so that every real cell has eight neighbours.
 */
import type { BoardSize, Coordinate } from '../model/layout.ts';
import { checkPosition, ImpossiblePositionError } from './checkPosition.ts';
import { CLOSED, type Position } from './position.ts';

export const SAFE = 0;
export const MINE = 1;
export const UNKNOWN = 2;
export type Settled = typeof SAFE | typeof MINE;

/** What depends only on a board's size. */
interface Grid extends BoardSize {
  readonly stride: number;
  /** The steps from a cell to its eight neighbours. */
  readonly steps: Int32Array;
  /** The real cells, row by row. */
  readonly cells: Int32Array;
}

let lastGrid: Grid | undefined;

function gridOf({ rowCount, columnCount }: BoardSize): Grid {
  if (lastGrid?.rowCount === rowCount && lastGrid.columnCount === columnCount) return lastGrid;
  const stride = columnCount + 2;
  const steps = Int32Array.of(-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1);
  const cells = new Int32Array(rowCount * columnCount).map(
    (_, index) => index + stride + 1 + 2 * Math.floor(index / columnCount),
  );
  lastGrid = { rowCount, columnCount, stride, steps, cells };
  return lastGrid;
}

export class Field {
  readonly stride: number;
  readonly steps: Int32Array;
  readonly cells: Int32Array;
  /** SAFE, MINE or UNKNOWN. */
  readonly states: Int8Array;
  /** The number that an opened cell shows, or CLOSED. */
  readonly digits: Int8Array;
  readonly minesAround: Int8Array;
  readonly unknownAround: Int8Array;
  /** Every step so far: a cell that was settled, or the negative of one whose digit was revealed. */
  readonly trail: number[] = [];
  unknownCount = 0;
  minesLeft: number;
  /** Clues that a rule may now apply to. */
  private readonly pending: number[] = [];

  /** The position, with all that the two rules prove. Throws if it is malformed or plainly impossible. */
  static of(position: Position): Field {
    checkPosition(position);
    const field = new Field(position);
    if (!field.propagate()) throw new ImpossiblePositionError();
    return field;
  }

  private constructor(position: Position) {
    const { rowCount, stride, steps, cells } = gridOf(position);
    const size = (rowCount + 2) * stride;
    const buffer = new ArrayBuffer(4 * size);
    const states = new Int8Array(buffer, 0, size);
    const digits = new Int8Array(buffer, size, size).fill(CLOSED);
    const unknownAround = new Int8Array(buffer, 2 * size, size);
    this.stride = stride;
    this.steps = steps;
    this.cells = cells;
    this.states = states;
    this.digits = digits;
    this.unknownAround = unknownAround;
    this.minesAround = new Int8Array(buffer, 3 * size, size);
    this.minesLeft = position.mineCount;
    this.unknownCount = position.unseen ?? 0;

    const shown = position.cells;
    for (let index = 0; index < cells.length; index++) {
      digits[cells[index]] = shown[index];
      if (shown[index] !== CLOSED) continue;
      states[cells[index]] = UNKNOWN;
      this.unknownCount++;
    }
    // A window of three columns slides along the rows, which is quicker than visiting eight neighbours.
    for (let cell = stride, left = 0, middle = 0; cell < size - stride - 1; cell++) {
      const right = states[cell + 1 - stride] + states[cell + 1] + states[cell + 1 + stride];
      const unknown = ((left + middle + right - states[cell]) / UNKNOWN) | 0;
      unknownAround[cell] = unknown;
      const digit = digits[cell];
      if (digit === 0 ? unknown > 0 : digit >= unknown) this.pending.push(cell);
      left = middle;
      middle = right;
    }
  }

  cellAt({ row, column }: Coordinate): number {
    return (row + 1) * this.stride + column + 1;
  }

  coordinateOf(cell: number): Coordinate {
    return { row: Math.floor(cell / this.stride) - 1, column: (cell % this.stride) - 1 };
  }

  /** Whether two different cells are neighbours. */
  touches(first: number, second: number): boolean {
    const distance = Math.abs(first - second);
    return distance <= 1 || Math.abs(distance - this.stride) <= 1;
  }

  /** Whether the cell shows a number that still has unknown neighbours. */
  isClue(cell: number): boolean {
    return this.digits[cell] !== CLOSED && this.unknownAround[cell] > 0;
  }

  /** The mines that a clue has yet to find. */
  owed(clue: number): number {
    return this.digits[clue] - this.minesAround[clue];
  }

  clues(): number[] {
    const clues: number[] = [];
    for (let index = 0; index < this.cells.length; index++) {
      if (this.isClue(this.cells[index])) clues.push(this.cells[index]);
    }
    return clues;
  }

  unknownCells(): number[] {
    const unknown: number[] = [];
    for (let index = 0; index < this.cells.length; index++) {
      if (this.states[this.cells[index]] === UNKNOWN) unknown.push(this.cells[index]);
    }
    return unknown;
  }

  unknownNeighbours(cell: number): number[] {
    const unknown: number[] = [];
    for (let side = 0; side < 8; side++) {
      if (this.states[cell + this.steps[side]] === UNKNOWN) unknown.push(cell + this.steps[side]);
    }
    return unknown;
  }

  /** Decides an unknown cell. Call `propagate` afterwards. */
  settle(cell: number, state: Settled): void {
    const { steps, digits, minesAround, unknownAround } = this;
    this.states[cell] = state;
    this.unknownCount--;
    this.minesLeft -= state;
    this.trail.push(cell);
    for (let side = 0; side < 8; side++) {
      const neighbour = cell + steps[side];
      const room = --unknownAround[neighbour];
      minesAround[neighbour] += state;
      if (digits[neighbour] === CLOSED) continue;
      const owed = digits[neighbour] - minesAround[neighbour];
      if (state === MINE ? owed <= 0 : owed >= room) this.pending.push(neighbour);
    }
  }

  /** Gives a safe cell its number. Call `propagate` afterwards. */
  reveal(cell: number, digit: number): void {
    this.digits[cell] = digit;
    this.trail.push(-cell);
    this.pending.push(cell);
  }

  /** Applies the two rules until they prove no more. Returns false on a contradiction. */
  propagate(): boolean {
    const { pending, steps, states } = this;
    for (let clue = pending.pop(); clue !== undefined; clue = pending.pop()) {
      const owed = this.owed(clue);
      const room = this.unknownAround[clue];
      if (owed < 0 || owed > room) {
        pending.length = 0;
        return false;
      }
      if (room === 0 || (owed > 0 && owed < room)) continue;
      for (let side = 0; side < 8; side++) {
        if (states[clue + steps[side]] === UNKNOWN) this.settle(clue + steps[side], owed === 0 ? SAFE : MINE);
      }
    }
    return this.minesLeft >= 0 && this.minesLeft <= this.unknownCount;
  }

  /** Takes back every step since the trail had this length. */
  undo(trailLength: number): void {
    const { trail, steps, minesAround, unknownAround } = this;
    if (this.pending.length > 0) this.pending.length = 0;
    while (trail.length > trailLength) {
      const cell = trail.pop() as number;
      if (cell < 0) {
        this.digits[-cell] = CLOSED;
        continue;
      }
      const state = this.states[cell];
      this.states[cell] = UNKNOWN;
      this.unknownCount++;
      this.minesLeft += state;
      for (let side = 0; side < 8; side++) {
        unknownAround[cell + steps[side]]++;
        minesAround[cell + steps[side]] -= state;
      }
    }
  }
}
