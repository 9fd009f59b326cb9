/**
 * One play through a known layout, by the easiest reasoning that gets on, up to a grade: one clue (easy), two
 * overlapping clues (medium), and a supposition that fails or a mine counter at zero (hard). Without a grade it uses
 * all but the supposition. The layout can be altered in mid-play.
 */

import { type Field, MINE, SAFE, UNKNOWN } from '../Field.ts';
import { CLOSED } from '../position.ts';
import type { Grade } from './grade.ts';
import { applyPairRule } from './pairRule.ts';

/** Suppositions are dear, and a place that they pass over is only repaired without need. */
const CLUES_SUPPOSED = 30;

export class Rehearsal {
  readonly field: Field;
  /** 1 for a mine, by the field's cells. */
  readonly mined: Uint8Array;
  /** The hardest reasoning that play has been driven to. */
  needed: Grade = 'easy';
  private readonly grade: Grade | undefined;
  /** How much of the field's trail has been acted on. */
  private followed = 0;
  /** Clues that have changed since the pair rule last looked at them. */
  private readonly changed: number[] = [];
  private readonly isChanged: Uint8Array;
  /** Every clue that has stood up to the pair rule. Some have been finished since, and some are listed twice. */
  private stubborn: number[] = [];

  /** The field must be one with every cell closed. */
  constructor(field: Field, mined: Uint8Array, start: number, grade?: Grade) {
    this.field = field;
    this.grade = grade;
    this.mined = mined;
    this.isChanged = new Uint8Array(mined.length);
    field.undo(0);
    field.settle(start, SAFE);
  }

  /** Plays until nothing more can be proven. Returns whether the board is solved. */
  play(): boolean {
    const { field, grade } = this;
    do this.followClues();
    while (grade === 'hard' && this.refuteOpposite());
    if (field.minesLeft === field.unknownCount) return true;
    if (field.minesLeft > 0 || grade === 'easy' || grade === 'medium') return false;
    this.needed = 'hard';
    return true;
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

  private followClues(): void {
    const { field, changed } = this;
    for (this.openSafeCells(); changed.length > 0; this.openSafeCells()) {
      const clue = changed.pop() as number;
      this.isChanged[clue] = 0;
      if (!field.isClue(clue)) continue;
      if (this.grade !== 'easy' && applyPairRule(field, clue)) {
        if (this.needed === 'easy') this.needed = 'medium';
        this.noteChange(clue);
      } else this.stubborn.push(clue);
    }
  }

  /** Decides a cell whose opposite leads to a contradiction, if there is one. The latest clues are the likeliest. */
  private refuteOpposite(): boolean {
    const { field, mined } = this;
    const trailLength = field.trail.length;
    for (const clue of this.frontier().slice(-CLUES_SUPPOSED)) {
      for (const cell of field.unknownNeighbours(clue)) {
        field.settle(cell, mined[cell] ? SAFE : MINE);
        const fits = field.propagate();
        field.undo(trailLength);
        if (fits) continue;
        field.settle(cell, mined[cell] ? MINE : SAFE);
        this.needed = 'hard';
        return true;
      }
    }
    return false;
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
