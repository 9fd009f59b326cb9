import type { Coordinate } from '../../model/layout.ts';
import type { ReadonlyModel, VisibleCell } from '../../model/ReadonlyModel.ts';

/**
 * The next number that still has an unflagged closed cell beside it, in reading order and round from the end to the
 * start. `from` is tried last, so it is the answer only when there is no other.
 */
export function nextUnfinished(
  model: ReadonlyModel,
  from: Coordinate,
  { byColumns = false } = {},
): Coordinate | undefined {
  const isUndecided = ({ state }: VisibleCell): boolean => state === 'closed' || state === 'questioned';
  const isUnfinished = ({ row, column, counter }: VisibleCell): boolean =>
    counter > 0 &&
    model.getCellLook(row, column) === 'opened' &&
    model.getCellNeighbours(row, column).some(isUndecided);

  const cells = model.getRows().flat();
  if (byColumns) cells.sort((a, b) => a.column - b.column);
  const after = cells.findIndex(({ row, column }) => row === from.row && column === from.column) + 1;
  const next = [...cells.slice(after), ...cells.slice(0, after)].find(isUnfinished);
  return next && { row: next.row, column: next.column };
}
