/** Two aids that go only by what is on show: a number's flags, and the numbers that are done. */

import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';

/**
 * If a number touches only as many closed cells as it shows, flags those that lack it. Each flag is made as a click, so
 * that the aid improves no figure. Returns whether it placed any.
 */
export function flagAround({ row, column }: Coordinate, model: ReadonlyModel, actions: PlayerActions): boolean {
  const number = model.getCell(row, column);
  if (number?.state !== 'opened' || model.hasEnded()) return false;
  const closed = model.getCellNeighbours(row, column).filter(({ state }) => state !== 'opened');
  const unflagged = closed.length === number.counter ? closed.filter(({ state }) => state !== 'flagged') : [];
  for (const cell of unflagged) {
    // A question mark goes back to no mark first.
    if (cell.state === 'questioned') actions.onRightClick(cell.row, cell.column);
    actions.onRightClick(cell.row, cell.column);
  }
  return unflagged.length > 0;
}

/** Whether a number has just its flags around it, and nothing left to open. */
export function isFinishedNumber({ row, column }: Coordinate, model: ReadonlyModel): boolean {
  const number = model.getCell(row, column);
  if (!number || model.getCellLook(row, column) !== 'opened') return false;
  const closed = model.getCellNeighbours(row, column).filter(({ state }) => state !== 'opened');
  return closed.length === number.counter && closed.every(({ state }) => state === 'flagged');
}
