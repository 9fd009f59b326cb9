import type { SavedGame } from '../history/savedGame.ts';
import type { Coordinate } from '../model/layout.ts';
import { CLOSED, type Fragment } from '../solver/position.ts';
import { startPractice } from './startPractice.ts';

/** A game on these mines, played up to the position. Undefined if the mines do not match its total and its digits. */
export function gameAt(position: Fragment, mines: readonly Coordinate[]): SavedGame | undefined {
  const { rowCount, columnCount, mineCount = mines.length, cells, flags = [] } = position;
  if (mines.length !== mineCount || mineCount === 0 || mineCount === cells.length) return undefined;
  const practice = startPractice({ rowCount, columnCount, mines }, { questionMarks: false });
  const { model, actions } = practice;
  const digitAt = ({ row, column }: Coordinate): number => cells[row * columnCount + column];
  const all = model.getRows().flat();
  const opened = all.filter((cell) => digitAt(cell) !== CLOSED);
  // Opening a zero opens its neighbours, so those that must stay closed are flagged until the rest are open.
  const keptClosed = all.filter(
    (cell) => digitAt(cell) === CLOSED && model.getCellNeighbours(cell.row, cell.column).some((n) => digitAt(n) === 0),
  );
  if (keptClosed.some((cell) => cell.mined)) return undefined;

  for (const { row, column } of [...flags, ...keptClosed]) actions.onRightClick(row, column);
  for (const cell of opened) if (cell.state !== 'opened') actions.onOpen(cell.row, cell.column);
  for (const { row, column } of keptClosed) actions.onRightClick(row, column);
  return opened.every((cell) => cell.counter === digitAt(cell)) ? practice.game : undefined;
}
