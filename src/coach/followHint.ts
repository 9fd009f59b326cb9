import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { Coordinate } from '../model/layout.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import type { Hint } from './advice.ts';

/** Does what a hint says, as a player would: flags its mines, takes off flags that clash, and opens its safe cells or its guess. */
export function followHint(hint: Hint, model: ReadonlyModel, actions: PlayerActions): void {
  const markIf = (state: string, { row, column }: Coordinate): unknown =>
    model.getCell(row, column)?.state === state && actions.onRightClick(row, column);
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
