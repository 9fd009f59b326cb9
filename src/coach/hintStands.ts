import type { Coordinate } from '../model/layout.ts';
import type { ModelChange, ReadonlyModel } from '../model/ReadonlyModel.ts';
import type { Hint } from './advice.ts';

/** Whether a hint still has something to say after a move: it is not done, and what it reasons about is unchanged. */
export function hintStands(hint: Hint, change: ModelChange, model: ReadonlyModel): boolean {
  if (change.kind === 'start') return false;
  if (hint.kind === 'guess') return change.kind === 'mark';
  const isIn = (state: string) => (cell: Coordinate) => model.getCell(cell.row, cell.column)?.state === state;
  if (hint.kind === 'clashingFlags') return hint.targets.every(isIn('flagged'));
  if (hint.targets.every(isIn(hint.kind === 'mine' ? 'flagged' : 'opened'))) return false;
  const isWithin = (steps: number, cell: Coordinate) => (other: Coordinate) =>
    Math.abs(other.row - cell.row) <= steps && Math.abs(other.column - cell.column) <= steps;
  const matters = (cell: Coordinate): boolean =>
    !isIn('flagged')(cell) &&
    !hint.steps.some((step) => step.cells.some(isWithin(0, cell))) &&
    (hint.pattern === 'count' || hint.clues.some(isWithin(1, cell)));
  return !change.cells.some(matters);
}
