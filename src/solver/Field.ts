/**
 * What is known of a board: each cell is safe, a mine or unknown. A clue is an opened number with unknown neighbours.
 * Two rules keep the field up to date: if a clue has all its mines, its other neighbours are safe; if it needs as many
 * mines as it has unknown neighbours, they are all mines. Every change can be undone, so testing a hypothesis costs
 * only as much as it changes.
 *
 * A cell is an index into a grid with a border of safe cells, so that every real cell has eight neighbours. This is the
 * solver's innermost code, and is tuned for speed: hence the typed arrays and the indexed loops.
 */
import type { BoardSize, Coordinate } from '../model/layout.ts';
import { CLOSED, checkPosition, ImpossiblePositionError, type Position } from './position.ts';

export const SAFE = 0;
export const MINE = 1;
export const UNKNOWN = 2;
type KnownState = typeof SAFE | typeof MINE;

/** What depends only on a board's size. */
interface Grid extends BoardSize {
  /** The length of a row, with its border. */
  readonly stride: number;
  /** What to add to a cell to get each of its eight neighbours. */
  readonly neighbourOffsets: Int32Array;
  /** The real cells, row by row. */
  readonly cells: Int32Array;
}

let lastGrid: Grid | undefined;

function gridOf({ rowCount, columnCount }: BoardSize): Grid {
  if (lastGrid?.rowCount === rowCount && lastGrid.columnCount === columnCount) return lastGrid;
  const stride = columnCount + 2;
  const neighbourOffsets = Int32Array.of(-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1);
  const cells = new Int32Array(rowCount * columnCount).map(
    (_, index) => index + stride + 1 + 2 * Math.floor(index / columnCount),
  );
  lastGrid = { rowCount, columnCount, stride, neighbourOffsets, cells };
  return lastGrid;
}

export class Field {
  readonly stride: number;
  readonly neighbourOffsets: Int32Array;
  readonly cells: Int32Array;
  /** SAFE, MINE or UNKNOWN. */
  readonly states: Int8Array;
  /** The number that an opened cell shows, or CLOSED. */
  readonly digits: Int8Array;
  readonly minesAround: Int8Array;
  readonly unknownAround: Int8Array;
  /** The undo log: each cell that was assigned, or the negative of a cell whose digit was revealed. */
  readonly trail: number[] = [];
  unknownCount = 0;
  minesLeft: number;
  /** Clues that a rule may now apply to. */
  private readonly pending: number[] = [];

  /** Applies the two rules to a position. Throws if it is malformed, or if they find a contradiction. */
  static of(position: Position): Field {
    checkPosition(position);
    const field = new Field(position);
    if (!field.propagate()) throw new ImpossiblePositionError();
    return field;
  }

  private constructor(position: Position) {
    const { rowCount, stride, neighbourOffsets, cells } = gridOf(position);
    const size = (rowCount + 2) * stride;
    // The four arrays share one buffer, because allocating a buffer is slow.
    const buffer = new ArrayBuffer(4 * size);
    const states = new Int8Array(buffer, 0, size);
    const digits = new Int8Array(buffer, size, size).fill(CLOSED);
    const unknownAround = new Int8Array(buffer, 2 * size, size);
    this.stride = stride;
    this.neighbourOffsets = neighbourOffsets;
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
    // Counts the unknown neighbours with a sliding sum of three columns, which is faster than visiting eight cells.
    let left = 0;
    let middle = 0;
    for (let cell = stride; cell < size - stride - 1; cell++) {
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

  /** The clue's number, less the mines known around it. */
  minesNeeded(clue: number): number {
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
      const neighbour = cell + this.neighbourOffsets[side];
      if (this.states[neighbour] === UNKNOWN) unknown.push(neighbour);
    }
    return unknown;
  }

  /** Marks an unknown cell as safe or as a mine. Call `propagate` afterwards. */
  assign(cell: number, state: KnownState): void {
    const { neighbourOffsets, digits, minesAround, unknownAround } = this;
    this.states[cell] = state;
    this.unknownCount--;
    this.minesLeft -= state;
    this.trail.push(cell);
    for (let side = 0; side < 8; side++) {
      const neighbour = cell + neighbourOffsets[side];
      unknownAround[neighbour]--;
      minesAround[neighbour] += state;
      if (digits[neighbour] === CLOSED) continue;
      const needed = digits[neighbour] - minesAround[neighbour];
      if (state === MINE ? needed <= 0 : needed >= unknownAround[neighbour]) this.pending.push(neighbour);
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
    const { pending, neighbourOffsets, states } = this;
    for (let clue = pending.pop(); clue !== undefined; clue = pending.pop()) {
      const needed = this.minesNeeded(clue);
      const unknown = this.unknownAround[clue];
      if (needed < 0 || needed > unknown) {
        pending.length = 0;
        return false;
      }
      if (unknown === 0 || (needed > 0 && needed < unknown)) continue;
      for (let side = 0; side < 8; side++) {
        const cell = clue + neighbourOffsets[side];
        if (states[cell] === UNKNOWN) this.assign(cell, needed === 0 ? SAFE : MINE);
      }
    }
    return this.minesLeft >= 0 && this.minesLeft <= this.unknownCount;
  }

  /** Undoes every change since the trail had this length. */
  undo(trailLength: number): void {
    const { trail, neighbourOffsets, minesAround, unknownAround } = this;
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
        unknownAround[cell + neighbourOffsets[side]]++;
        minesAround[cell + neighbourOffsets[side]] -= state;
      }
    }
  }
}
