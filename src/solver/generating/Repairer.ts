/**
 * Moves mines so that a stuck trial solve can go on. It makes the unknown cells around one clue all safe or all mines,
 * by swapping with cells that touch no number yet. Always making them safe would push the mines to the far end of the
 * board, so it adds mines whenever the unknown part is denser than the board as a whole.
 */
import type { Random } from '../../model/options.ts';
import { MINE, SAFE, UNKNOWN } from '../Field.ts';
import type { TrialSolve } from './TrialSolve.ts';

/** Of so many random clues, the one that needs the fewest mines moved is repaired. */
const CLUES_COMPARED = 6;
/** Random cells that are tried before the whole board is searched for a suitable one. */
const QUICK_TRIES = 40;

export class Repairer {
  /** The cells visited so far. */
  work = 0;
  /** The cells that may hold a mine. */
  private readonly allowedCells: readonly number[];
  private readonly density: number;
  private readonly random: Random;

  constructor(allowedCells: readonly number[], mineCount: number, random: Random) {
    this.allowedCells = allowedCells;
    this.density = mineCount / allowedCells.length;
    this.random = random;
  }

  /** Moves some mines. Returns false if that changed a cell that was already decided, so the trial must restart. */
  repair(trial: TrialSolve): boolean {
    const { field, mined } = trial;
    const stuckClues = trial.findStuckClues();
    this.work += stuckClues.length + QUICK_TRIES;
    if (stuckClues.length === 0) {
      this.removeEnclosingMine(trial);
      return false;
    }
    // With few clues left, adding mines could enclose the opened area.
    const addsMines = field.minesLeft > this.density * field.unknownCount && stuckClues.length > CLUES_COMPARED;
    const unwanted = addsMines ? SAFE : MINE;
    const cost = (clue: number): number =>
      addsMines ? field.unknownAround[clue] - field.minesNeeded(clue) : field.minesNeeded(clue);
    let clue = this.pick(stuckClues);
    for (let compared = 1; compared < CLUES_COMPARED; compared++) {
      const other = this.pick(stuckClues);
      if (cost(other) < cost(clue)) clue = other;
    }

    const around = field.unknownNeighbours(clue);
    let canContinue = true;
    for (const cell of around.filter((cell) => mined[cell] === unwanted)) {
      const isPartner = (other: number): boolean => mined[other] !== unwanted && !around.includes(other);
      const partner =
        this.find((other) => isPartner(other) && trial.isInterior(other)) ??
        this.find((other) => isPartner(other) && field.states[other] === UNKNOWN) ??
        this.find(isPartner);
      if (partner === undefined) {
        // Every cell to swap with is beside this same clue, so swap two random cells and restart.
        const first = this.pick(this.allowedCells);
        const second = this.pick(this.allowedCells);
        const firstState = mined[first];
        mined[first] = mined[second];
        mined[second] = firstState;
        return false;
      }
      trial.toggleMine(cell);
      trial.toggleMine(partner);
      if (field.states[partner] !== UNKNOWN) canContinue = false;
    }
    return canContinue;
  }

  /** Mines enclose the opened area. Moves one of them to a safe cell outside it. */
  private removeEnclosingMine({ field, mined }: TrialSolve): void {
    const enclosing = this.find((cell) => field.states[cell] === MINE && field.unknownAround[cell] > 0) as number;
    const outside = this.find((cell) => field.states[cell] === UNKNOWN && mined[cell] === SAFE) as number;
    mined[enclosing] = SAFE;
    mined[outside] = MINE;
  }

  private find(isWanted: (cell: number) => boolean): number | undefined {
    for (let tries = 0; tries < QUICK_TRIES; tries++) {
      const cell = this.pick(this.allowedCells);
      if (isWanted(cell)) return cell;
    }
    this.work += this.allowedCells.length >> 3;
    const wanted = this.allowedCells.filter(isWanted);
    return wanted.length > 0 ? this.pick(wanted) : undefined;
  }

  private pick(cells: readonly number[]): number {
    return cells[Math.floor(this.random() * cells.length)];
  }
}
