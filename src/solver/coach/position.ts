/** What the coach may know of a game. A page loads this without the solver, so it takes only types from there. */
import type { Coordinate } from '../../model/layout.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import type { Position } from '../position.ts';

/** The digits and the mine total. A marked cell counts as closed, and so does the mine that ended a game. */
export function positionOf(model: ReadonlyModel): Position {
  const { rowCount, columnCount, mineCount } = model;
  const cells = model
    .getRows()
    .flat()
    .map(({ row, column, counter }) => (model.getCellLook(row, column) === 'opened' ? counter : -1));
  return { rowCount, columnCount, mineCount, cells };
}

export function flagsOf(model: ReadonlyModel): Coordinate[] {
  return model
    .getRows()
    .flat()
    .filter((cell) => cell.state === 'flagged')
    .map(({ row, column }) => ({ row, column }));
}
