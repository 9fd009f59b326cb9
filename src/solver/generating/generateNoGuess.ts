/**
 * Generates a board that can be cleared without a guess. It places the mines at random and tries to solve the board.
 * Wherever it gets stuck, it moves a few mines so that one clue can be used, and goes on. Moving mines can spoil an
 * earlier deduction, so the board is solved again from the start until one whole solve needs no repair. A board that
 * turns out easier than the grade asked for is thrown away.
 *
 * Only whole numbers and the four basic operations decide anything, so a seed gives the same board on every engine.
 */
import type { BoardSize, Coordinate, MineLayout } from '../../model/layout.ts';
import type { Random } from '../../model/options.ts';
import { checkRange, LAYOUT_SIDE } from '../../model/settings.ts';
import { Field } from '../Field.ts';
import { CLOSED } from '../position.ts';
import { seededRandom } from '../seededRandom.ts';
import { GRADES, type Grade } from './grade.ts';
import { Repairer } from './Repairer.ts';
import { TrialSolve } from './TrialSolve.ts';

export interface NoGuessRequest extends BoardSize {
  readonly mineCount: number;
  /** The first cell that the player opens. */
  readonly start: Coordinate;
  /** A whole number, of which the low 32 bits count. */
  readonly seed: number;
  /** The board needs a step of this grade, and none harder. */
  readonly grade?: Grade;
}

/** In cells visited. */
const WORK_BUDGET = 8e6;

/** The layout, or undefined if none was found within the budget. Bad arguments throw a RangeError. */
export function generateNoGuess(request: NoGuessRequest): MineLayout | undefined {
  return searchNoGuess(request, () => {});
}

/** As generateNoGuess. `onProgress` gets the share of the budget that is spent, at most once for each percent. */
export function searchNoGuess(request: NoGuessRequest, onProgress: (share: number) => void): MineLayout | undefined {
  checkRequest(request);
  const { rowCount, columnCount, mineCount, grade } = request;
  const field = Field.of({
    rowCount,
    columnCount,
    mineCount,
    cells: new Int8Array(rowCount * columnCount).fill(CLOSED),
  });
  const start = field.cellAt(request.start);
  const layoutOf = (mines: Int32Array): MineLayout => ({
    rowCount,
    columnCount,
    mines: Array.from(mines, (cell) => field.coordinateOf(cell)),
  });
  if (mineCount === field.cells.length - 1 && (grade ?? 'easy') === 'easy') {
    return layoutOf(field.cells.filter((cell) => cell !== start));
  }

  // A lone number cannot say which of its neighbours are mines, so the start must show a zero.
  const opening = [start, ...field.unknownNeighbours(start)];
  const allowedCells = field.unknownCells().filter((cell) => !opening.includes(cell));
  if (mineCount > allowedCells.length) return undefined;

  const random = seededRandom(request.seed);
  let mined = placeMines(field, allowedCells, mineCount, random);
  const repairer = new Repairer(allowedCells, mineCount, random);
  let percentReported = 0;
  const hasBudget = (): boolean => {
    const percent = Math.min(Math.floor((100 * repairer.work) / WORK_BUDGET), 100);
    if (percent > percentReported) onProgress(percent / 100);
    percentReported = percent;
    return percent < 100;
  };
  while (hasBudget()) {
    const trial = new TrialSolve(field, mined, start, grade);
    if (trial.solve()) {
      if (!grade || trial.gradeNeeded === grade) return layoutOf(field.cells.filter((cell) => mined[cell] === 1));
      mined = placeMines(field, allowedCells, mineCount, random);
    } else {
      let isSolved = false;
      while (!isSolved) {
        const canContinue = repairer.repair(trial);
        if (!canContinue || !hasBudget()) break;
        isSolved = trial.solve();
      }
    }
    repairer.work += field.trail.length;
  }
  return undefined;
}

function placeMines(field: Field, allowedCells: readonly number[], mineCount: number, random: Random): Uint8Array {
  const mined = new Uint8Array(field.states.length);
  const remaining = [...allowedCells];
  for (let placed = 0; placed < mineCount; placed++) {
    const index = Math.floor(random() * remaining.length);
    mined[remaining[index]] = 1;
    remaining[index] = remaining[remaining.length - 1];
    remaining.pop();
  }
  return mined;
}

function checkRequest({ rowCount, columnCount, mineCount, start, seed, grade }: NoGuessRequest): void {
  checkRange('rows', rowCount, LAYOUT_SIDE.min, LAYOUT_SIDE.max);
  checkRange('columns', columnCount, LAYOUT_SIDE.min, LAYOUT_SIDE.max);
  checkRange('mines', mineCount, 1, rowCount * columnCount - 1);
  const isBelow = (value: number, limit: number): boolean => Number.isInteger(value) && value >= 0 && value < limit;
  if (!isBelow(start?.row, rowCount) || !isBelow(start?.column, columnCount)) {
    throw new RangeError(
      `The start must have a row from 0 to ${rowCount - 1} and a column from 0 to ${columnCount - 1}.`,
    );
  }
  if (!Number.isSafeInteger(seed)) throw new RangeError('The seed must be a whole number.');
  if (grade !== undefined && !GRADES.includes(grade)) {
    throw new RangeError(`The grade must be one of ${GRADES.join(', ')}.`);
  }
}
