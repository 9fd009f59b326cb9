/**
 * One play through a known layout, by the reasoning that a person uses: one clue, two overlapping clues, and a mine
 * counter that has reached zero or the number of closed cells. The layout can be altered in mid-play.
 */

import { CLOSED } from '../../model/position.ts';
import { type Field, MINE, SAFE, UNKNOWN } from '../Field.ts';
import { applyPairRule } from './pairRule.ts';

export class Rehearsal {
  readonly field: Field;
  /** 1 for a mine, by the field's cells. */
  readonly mined: Uint8Array;
  /** How much of the field's trail has been acted on. */
  private followed = 0;
  /** Clues that have changed since the pair rule last looked at them. */
  private readonly changed: number[] = [];
  private readonly isChanged: Uint8Array;
  /** Every clue that has stood up to the pair rule. Some have been finished since, and some are listed twice. */
  private stubborn: number[] = [];

  /** The field must be one with every cell closed. */
  constructor(field: Field, mined: Uint8Array, start: number) {
    this.field = field;
    this.mined = mined;
    this.isChanged = new Uint8Array(mined.length);
    field.undo(0);
    field.settle(start, SAFE);
  }

  /** Plays until nothing more can be proven. Returns whether the board is solved. */
  play(): boolean {
    const { field, changed } = this;
    for (this.openSafeCells(); changed.length > 0; this.openSafeCells()) {
      const clue = changed.pop() as number;
      this.isChanged[clue] = 0;
      if (!field.isClue(clue)) continue;
      if (applyPairRule(field, clue)) this.noteChange(clue);
      else this.stubborn.push(clue);
    }
    return field.minesLeft === 0 || field.minesLeft === field.unknownCount;
  }

  /** The clues at which play is stuck. */
  frontier(): readonly number[] {
    this.stubborn = [...new Set(this.stubborn)].filter((clue) => this.field.isClue(clue));
    return this.stubborn;
  }

  /** Adds or removes the mine in an unknown cell, and corrects the numbers around it. */
  toggle(cell: number): void {
    const { field } = this;
    this.mined[cell] ^= 1;
    for (const step of field.steps) {
      if (field.digits[cell + step] !== CLOSED) this.open(cell + step);
    }
  }

  /** Whether the cell is unknown and touches no number, so that it can change unnoticed. */
  isInSea(cell: number): boolean {
    const { states, steps, digits } = this.field;
    return states[cell] === UNKNOWN && steps.every((step) => digits[cell + step] === CLOSED);
  }

  private openSafeCells(): void {
    const { field } = this;
    const { trail, steps, states } = field;
    for (field.propagate(); this.followed < trail.length; field.propagate()) {
      const cell = trail[this.followed++];
      if (cell < 0) continue;
      if (states[cell] !== MINE) this.open(cell);
      for (let side = 0; side < 8; side++) this.noteChange(cell + steps[side]);
    }
  }

  private open(cell: number): void {
    let digit = 0;
    for (let side = 0; side < 8; side++) digit += this.mined[cell + this.field.steps[side]];
    this.field.reveal(cell, digit);
    this.noteChange(cell);
  }

  private noteChange(cell: number): void {
    if (this.isChanged[cell] || !this.field.isClue(cell)) return;
    this.isChanged[cell] = 1;
    this.changed.push(cell);
  }
}
