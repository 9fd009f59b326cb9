/**
 * Solves a known layout as a player would, to find out whether it needs a guess. It always uses the easiest rule that
 * works, up to a grade: one clue (easy), two overlapping clues (medium), and a proof by contradiction or a mine counter
 * at zero (hard). Without a grade it uses all but the proof by contradiction. Mines can be moved between calls of
 * `solve`.
 */
import { type Field, MINE, SAFE, UNKNOWN } from '../Field.ts';
import { CLOSED } from '../position.ts';
import type { Grade } from './grade.ts';

/** The search for a contradiction is slow, so it tries only the last 30 clues. A miss costs only an extra repair. */
const MAX_CONTRADICTION_CLUES = 30;

export class TrialSolve {
  readonly field: Field;
  /** 1 for a mine, by the field's cells. */
  readonly mined: Uint8Array;
  /** The grade of the hardest rule used so far. */
  gradeNeeded: Grade = 'easy';
  private readonly grade: Grade | undefined;
  /** The next entry of the field's trail for `openSafeCells` to look at. */
  private trailIndex = 0;
  /** Clues that have changed since the pair rule last looked at them. */
  private readonly changed: number[] = [];
  private readonly isChanged: Uint8Array;
  /** The clues from which the pair rule proved nothing. Some have been finished since, and some are listed twice. */
  private stuckClues: number[] = [];

  /** The field must be one with every cell closed. */
  constructor(field: Field, mined: Uint8Array, start: number, grade?: Grade) {
    this.field = field;
    this.grade = grade;
    this.mined = mined;
    this.isChanged = new Uint8Array(mined.length);
    field.undo(0);
    field.assign(start, SAFE);
  }

  /** Applies the rules until nothing more can be proven. Returns whether the board is solved. */
  solve(): boolean {
    const { field, grade } = this;
    this.applyClueRules();
    while (grade === 'hard' && this.proveByContradiction()) this.applyClueRules();
    if (field.minesLeft === field.unknownCount) return true;
    if (field.minesLeft > 0 || grade === 'easy' || grade === 'medium') return false;
    this.gradeNeeded = 'hard';
    return true;
  }

  findStuckClues(): readonly number[] {
    this.stuckClues = [...new Set(this.stuckClues)].filter((clue) => this.field.isClue(clue));
    return this.stuckClues;
  }

  /** Adds or removes the mine in an unknown cell, and corrects the numbers around it. */
  toggleMine(cell: number): void {
    const { field } = this;
    this.mined[cell] ^= 1;
    for (const offset of field.neighbourOffsets) {
      if (field.digits[cell + offset] !== CLOSED) this.open(cell + offset);
    }
  }

  /** Whether the cell is unknown and touches no number, so that moving a mine there changes no clue. */
  isInterior(cell: number): boolean {
    const { states, neighbourOffsets, digits } = this.field;
    return states[cell] === UNKNOWN && neighbourOffsets.every((offset) => digits[cell + offset] === CLOSED);
  }

  private applyClueRules(): void {
    const { field, changed } = this;
    this.openSafeCells();
    while (changed.length > 0) {
      const clue = changed.pop() as number;
      this.isChanged[clue] = 0;
      if (!field.isClue(clue)) continue;
      if (this.grade !== 'easy' && applyPairRule(field, clue)) {
        if (this.gradeNeeded === 'easy') this.gradeNeeded = 'medium';
        this.noteChange(clue);
        this.openSafeCells();
      } else {
        this.stuckClues.push(clue);
      }
    }
  }

  /** Decides one cell whose opposite leads to a contradiction. The newest clues are the likeliest to have one. */
  private proveByContradiction(): boolean {
    const { field, mined } = this;
    const trailLength = field.trail.length;
    for (const clue of this.findStuckClues().slice(-MAX_CONTRADICTION_CLUES)) {
      for (const cell of field.unknownNeighbours(clue)) {
        field.assign(cell, mined[cell] ? SAFE : MINE);
        const fits = field.propagate();
        field.undo(trailLength);
        if (fits) continue;
        field.assign(cell, mined[cell] ? MINE : SAFE);
        this.gradeNeeded = 'hard';
        return true;
      }
    }
    return false;
  }

  private openSafeCells(): void {
    const { field } = this;
    const { trail, neighbourOffsets, states } = field;
    field.propagate();
    while (this.trailIndex < trail.length) {
      const cell = trail[this.trailIndex];
      this.trailIndex++;
      if (cell < 0) continue;
      if (states[cell] !== MINE) this.open(cell);
      for (let side = 0; side < 8; side++) this.noteChange(cell + neighbourOffsets[side]);
      field.propagate();
    }
  }

  private open(cell: number): void {
    let digit = 0;
    for (let side = 0; side < 8; side++) digit += this.mined[cell + this.field.neighbourOffsets[side]];
    this.field.reveal(cell, digit);
    this.noteChange(cell);
  }

  private noteChange(cell: number): void {
    if (this.isChanged[cell] || !this.field.isClue(cell)) return;
    this.isChanged[cell] = 1;
    this.changed.push(cell);
  }
}

/**
 * The rule for two overlapping clues. If one needs so many more mines than the other that they fill all the cells that
 * only it touches, then those are mines, and the cells that only the other touches are safe. Applies the rule to this
 * clue and the first partner with which it proves something, and returns whether there was one.
 */
function applyPairRule(field: Field, clue: number): boolean {
  const own = field.unknownNeighbours(clue);
  const { neighbourOffsets, states, unknownAround } = field;
  for (const cell of own) {
    for (let side = 0; side < 8; side++) {
      const partner = cell + neighbourOffsets[side];
      if (partner === clue || !field.isClue(partner)) continue;
      let shared = 0;
      for (const other of own) if (field.touches(other, partner)) shared++;
      if (shared === own.length && shared === unknownAround[partner]) continue;
      const surplus = field.minesNeeded(clue) - field.minesNeeded(partner);
      const needsMore = surplus === own.length - shared;
      if (!needsMore && -surplus !== unknownAround[partner] - shared) continue;

      const larger = needsMore ? clue : partner;
      const smaller = needsMore ? partner : clue;
      for (const offset of neighbourOffsets) {
        const nearLarger = larger + offset;
        const nearSmaller = smaller + offset;
        if (states[nearLarger] === UNKNOWN && !field.touches(nearLarger, smaller)) field.assign(nearLarger, MINE);
        if (states[nearSmaller] === UNKNOWN && !field.touches(nearSmaller, larger)) field.assign(nearSmaller, SAFE);
      }
      return true;
    }
  }
  return false;
}
