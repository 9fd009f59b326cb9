/**
 * Splits the frontier (the unknown cells that touch a clue) into parts that can be counted separately. Cells that touch
 * the same clues are interchangeable, so they form one box. Boxes that are linked through clues form one component. The
 * search is tuned for speed, and reuses its arrays.
 */
import { type Field, UNKNOWN } from '../Field.ts';

export interface CellBox {
  readonly cells: number[];
  /** Indexes into the component's clues. */
  readonly clues: number[];
  /** The chance of a mine in each of the cells. Set by `Sweep.computeProbabilities`. */
  probability: number;
}

export interface ComponentClue {
  readonly cell: number;
  readonly minesNeeded: number;
  /** How many unknown neighbours it has. */
  readonly unknownCount: number;
}

export interface Component {
  readonly boxes: readonly CellBox[];
  readonly clues: readonly ComponentClue[];
}

/**
 * A cell's signature has a bit for each opened cell that it touches, in the 5×5 square around the current clue. Cells
 * with equal signatures belong to one box. These are the bits of the eight neighbours of that square's cell (1, 1).
 */
const NEIGHBOUR_BITS = [0, 1, 2, 5, 7, 10, 11, 12];

/** The search that last reached each cell, which saves clearing a set for every search. */
let reachedBy = new Float64Array(0);
let clueIndexes = new Int32Array(0);
let searchCount = 0;
const signatures = new Int32Array(8);

/** Finds components, each once. Only the latest search may be used. */
export class ComponentSearch {
  private readonly id: number;
  private readonly field: Field;

  constructor(field: Field) {
    searchCount++;
    this.id = searchCount;
    this.field = field;
    if (reachedBy.length >= field.states.length) return;
    reachedBy = new Float64Array(field.states.length);
    clueIndexes = new Int32Array(field.states.length);
  }

  hasReached(cell: number): boolean {
    return reachedBy[cell] === this.id;
  }

  /** The component around a cell, unless the cell is no clue or its component has been found already. */
  from(start: number): Component | undefined {
    const { field } = this;
    if (this.hasReached(start) || !field.isClue(start)) return undefined;
    const { neighbourOffsets, states, digits } = field;
    const boxes: CellBox[] = [];
    const clues: ComponentClue[] = [];
    this.indexOf(start, clues);
    for (let next = 0; next < clues.length; next++) {
      // The cells of a box are all met around the same clue, so only this clue's new boxes need comparing.
      const firstBox = boxes.length;
      for (let side = 0; side < 8; side++) {
        const cell = clues[next].cell + neighbourOffsets[side];
        if (states[cell] !== UNKNOWN || this.hasReached(cell)) continue;
        reachedBy[cell] = this.id;
        let signature = 0;
        for (let direction = 0; direction < 8; direction++) {
          if (digits[cell + neighbourOffsets[direction]] >= 0) signature |= 1 << NEIGHBOUR_BITS[direction];
        }
        signature <<= NEIGHBOUR_BITS[side];

        let match = firstBox;
        while (match < boxes.length && signatures[match - firstBox] !== signature) match++;
        if (match < boxes.length) {
          boxes[match].cells.push(cell);
          continue;
        }
        signatures[match - firstBox] = signature;
        const touched: number[] = [];
        for (let direction = 0; direction < 8; direction++) {
          const neighbour = cell + neighbourOffsets[direction];
          if (digits[neighbour] >= 0) touched.push(this.indexOf(neighbour, clues));
        }
        boxes.push({ cells: [cell], clues: touched, probability: Number.NaN });
      }
    }
    return { boxes, clues };
  }

  /** The clue's index in `clues`, to which it is added if it is new. */
  private indexOf(cell: number, clues: ComponentClue[]): number {
    if (!this.hasReached(cell)) {
      reachedBy[cell] = this.id;
      clueIndexes[cell] = clues.length;
      clues.push({ cell, minesNeeded: this.field.minesNeeded(cell), unknownCount: this.field.unknownAround[cell] });
    }
    return clueIndexes[cell];
  }
}
