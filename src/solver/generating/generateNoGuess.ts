/**
 * Deals a board that can be cleared without a guess. It deals at random and plays; wherever play gets stuck, it moves
 * a few mines so that one clue gives way, and plays on. A move can spoil an earlier deduction, so the board is
 * played again from its start until one whole play needs no repair. A board that turns out easier than the grade
 * asked for is dealt anew.
 *
 * Only whole numbers and the four basic operations decide anything, so a seed gives the same board on every engine.
 */
import type { BoardSize, Coordinate, MineLayout } from '../../model/layout.ts';
import type { Random } from '../../model/minePlacement.ts';
import { checkRange, LAYOUT_SIDE } from '../../model/settings.ts';
import { Field } from '../Field.ts';
import { CLOSED } from '../position.ts';
import { seededRandom } from '../seededRandom.ts';
import { GRADES, type Grade } from './grade.ts';
import { Rehearsal } from './Rehearsal.ts';
import { draw, Repairer } from './Repairer.ts';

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
const WORK = 8e6;

/** The layout, or undefined if none was found within the budget. Bad arguments throw a RangeError. */
export function generateNoGuess(request: NoGuessRequest): MineLayout | undefined {
  return searchNoGuess(request, () => {});
}

/** As generateNoGuess. `onProgress` hears the share of the budget that is spent, at most once for each hundredth. */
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
  const free = field.unknownCells().filter((cell) => !opening.includes(cell));
  if (mineCount > free.length) return undefined;

  const random = seededRandom(request.seed);
  let mined = deal(field, free, mineCount, random);
  const repairer = new Repairer(free, mineCount, random);
  let percentReported = 0;
  const hasBudget = (): boolean => {
    const percent = Math.min(Math.floor((100 * repairer.work) / WORK), 100);
    if (percent > percentReported) onProgress(percent / 100);
    percentReported = percent;
    return percent < 100;
  };
  while (hasBudget()) {
    const rehearsal = new Rehearsal(field, mined, start, grade);
    if (!rehearsal.play()) while (repairer.repair(rehearsal) && hasBudget() && !rehearsal.play());
    else if (grade && rehearsal.needed !== grade) mined = deal(field, free, mineCount, random);
    else return layoutOf(field.cells.filter((cell) => mined[cell] === 1));
    repairer.work += field.trail.length;
  }
  return undefined;
}

function deal(field: Field, free: readonly number[], mineCount: number, random: Random): Uint8Array {
  const mined = new Uint8Array(field.states.length);
  const deck = [...free];
  for (let dealt = 0; dealt < mineCount; dealt++) mined[draw(deck, random)] = 1;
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
  if (grade !== undefined && !GRADES.includes(grade))
    throw new RangeError(`The grade must be one of ${GRADES.join(', ')}.`);
}
