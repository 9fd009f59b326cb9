import type { SavedGame } from '../history/savedGame.ts';
import type { Coordinate } from '../model/layout.ts';
import { CLOSED, type Fragment } from '../solver/position.ts';
import { startPractice } from './startPractice.ts';

/** Plays up to the position on these mines. Gives nothing unless they are all the mines and yield its digits. */
export function gameAt(position: Fragment, mines: readonly Coordinate[]): SavedGame | undefined {
  const { rowCount, columnCount, mineCount = mines.length, cells, flags = [] } = position;
  if (mines.length !== mineCount || mineCount === 0 || mineCount === cells.length) return undefined;
  const practice = startPractice({ rowCount, columnCount, mines }, { questionMarks: false });
  const { model, actions } = practice;
  const shown = ({ row, column }: Coordinate): number => cells[row * columnCount + column];
  const all = model.getRows().flat();
  const opened = all.filter((cell) => shown(cell) !== CLOSED);
  // A closed cell beside a zero would be opened by the flood, so it wears a flag meanwhile.
  const spared = all.filter(
    (cell) => shown(cell) === CLOSED && model.getCellNeighbours(cell.row, cell.column).some((n) => shown(n) === 0),
  );
  if (spared.some((cell) => cell.mined)) return undefined;

  for (const { row, column } of [...flags, ...spared]) actions.onRightClick(row, column);
  for (const cell of opened) if (cell.state !== 'opened') actions.onOpen(cell.row, cell.column);
  for (const { row, column } of spared) actions.onRightClick(row, column);
  return opened.every((cell) => cell.counter === shown(cell)) ? practice.game : undefined;
}
