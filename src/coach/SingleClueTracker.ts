import type { Coordinate } from '../model/layout.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import { Field, MINE, SAFE, UNKNOWN } from '../solver/Field.ts';
import { CLOSED, positionOf } from '../solver/position.ts';

/** What single numbers prove of a game in play. It listens to the model, so a move costs only what it changes. */
export class SingleClueTracker {
  protected readonly field: Field;
  /** Where `safeCell` goes on searching the field's trail. Every safe cell before this index has been opened. */
  #searched = 0;

  constructor(model: ReadonlyModel) {
    const field = Field.of(positionOf(model));
    this.field = field;
    model.subscribe((change) => {
      if (change.kind === 'start' || change.kind === 'mark' || model.hasEnded()) return;
      for (const opened of change.cells) {
        const cell = field.cellAt(opened);
        if (field.states[cell] === UNKNOWN) field.assign(cell, SAFE);
        field.reveal(cell, opened.counter);
      }
      field.propagate();
    });
  }

  /** Exactly 0 or 1 where that is proven. Otherwise an estimate: the highest that any one number beside it gives. */
  riskAt(place: Coordinate): number {
    const field = this.field;
    const cell = field.cellAt(place);
    if (field.states[cell] !== UNKNOWN) return Number(field.states[cell] === MINE);
    const clues = Array.from(field.neighbourOffsets, (offset) => cell + offset).filter((other) => field.isClue(other));
    const shares = clues.map((clue) => field.minesNeeded(clue) / field.unknownAround[clue]);
    return clues.length > 0 ? Math.max(...shares) : field.minesLeft / field.unknownCount;
  }

  /** A closed cell that is proven safe, if there is one. */
  safeCell(): Coordinate | undefined {
    const { trail, states, digits } = this.field;
    for (; this.#searched < trail.length; this.#searched++) {
      const cell = trail[this.#searched];
      if (cell > 0 && states[cell] === SAFE && digits[cell] === CLOSED) return this.field.coordinateOf(cell);
    }
    return undefined;
  }
}
