/**
 * Splits the frontier into parts that can be counted alone. Unknown cells that touch the same clues are
 * interchangeable, so they form one box. Boxes that are linked through clues form one component.
 */
import { type Field, UNKNOWN } from '../Field.ts';

export interface Box {
  readonly cells: number[];
  /** Indexes into the component's clues. */
  readonly clues: number[];
  /** The chance of a mine in each of the cells, as of the latest weighing. */
  probability: number;
}

export interface BoxedClue {
  readonly cell: number;
  /** The mines that it has yet to find. */
  readonly owed: number;
  /** Its unknown neighbours. */
  readonly room: number;
}

export interface Component {
  readonly boxes: readonly Box[];
  readonly clues: readonly BoxedClue[];
}

/** Where each of a cell's eight neighbours lies in a grid five wide, counted from the first of them. */
const PLACE_IN_FIVE = [0, 1, 2, 5, 7, 10, 11, 12];

/** The search that last reached each cell, which saves clearing a set for every search. */
let reachedBy = new Float64Array(0);
let clueIndexes = new Int32Array(0);
let searchCount = 0;
const signatures = new Int32Array(8);

/** Finds components, each once. Only the latest search may be used. */
export class ComponentSearch {
  private readonly id = ++searchCount;
  private readonly field: Field;

  constructor(field: Field) {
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
    const { steps, states, digits } = field;
    const boxes: Box[] = [];
    const clues: BoxedClue[] = [];
    this.indexOf(start, clues);
    for (let next = 0; next < clues.length; next++) {
      // The cells of a box are all met around the same clue, so only this clue's new boxes need comparing.
      const firstBox = boxes.length;
      for (let side = 0; side < 8; side++) {
        const cell = clues[next].cell + steps[side];
        if (states[cell] !== UNKNOWN || this.hasReached(cell)) continue;
        reachedBy[cell] = this.id;
        let signature = 0;
        for (let way = 0; way < 8; way++) if (digits[cell + steps[way]] >= 0) signature |= 1 << PLACE_IN_FIVE[way];
        signature <<= PLACE_IN_FIVE[side];

        let match = firstBox;
        while (match < boxes.length && signatures[match - firstBox] !== signature) match++;
        if (match < boxes.length) {
          boxes[match].cells.push(cell);
          continue;
        }
        signatures[match - firstBox] = signature;
        const touched: number[] = [];
        for (let way = 0; way < 8; way++) {
          if (digits[cell + steps[way]] >= 0) touched.push(this.indexOf(cell + steps[way], clues));
        }
        boxes.push({ cells: [cell], clues: touched, probability: Number.NaN });
      }
    }
    return { boxes, clues };
  }

  private indexOf(cell: number, clues: BoxedClue[]): number {
    if (!this.hasReached(cell)) {
      reachedBy[cell] = this.id;
      clueIndexes[cell] = clues.length;
      clues.push({ cell, owed: this.field.owed(cell), room: this.field.unknownAround[cell] });
    }
    return clueIndexes[cell];
  }
}
