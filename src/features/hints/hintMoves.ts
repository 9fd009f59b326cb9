import type { Hint } from '../../coach/advice.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { ModelChange, ReadonlyModel } from '../../model/ReadonlyModel.ts';

/** Does what a hint says, as a player would: flags its mines, takes off flags that clash, and opens its safe cells or its guess. */
export function followHint(hint: Hint, model: ReadonlyModel, actions: PlayerActions): void {
  function markIf(state: string, { row, column }: Coordinate): void {
    if (model.getCell(row, column)?.state === state) actions.onRightClick(row, column);
  }
  function open(cell: Coordinate): void {
    markIf('flagged', cell);
    if (model.getCell(cell.row, cell.column)?.state !== 'opened') actions.onOpen(cell.row, cell.column);
  }
  function flag(cell: Coordinate): void {
    markIf('questioned', cell);
    markIf('closed', cell);
  }
  if (hint.kind === 'guess') open(hint.cell);
  else if (hint.kind === 'clashingFlags') for (const cell of hint.targets) markIf('flagged', cell);
  else for (const { finding, cells } of hint.steps) cells.forEach(finding === 'mine' ? flag : open);
}

/** Whether a hint is still of use after a move: it is not done, and what it reasons about is unchanged. */
export function isHintStillValid(hint: Hint, change: ModelChange, model: ReadonlyModel): boolean {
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
