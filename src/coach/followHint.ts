import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import { type Hint, highlightsOf } from './advice.ts';

/** Does what a hint says, as a player would: flags its mines, takes off flags that clash, and opens its safe cells or its guess. */
export function followHint(hint: Hint, model: ReadonlyModel, actions: PlayerActions): void {
  for (const { row, column, role } of highlightsOf(hint)) {
    const markIf = (state: string): void => {
      if (model.getCell(row, column)?.state === state) actions.onRightClick(row, column);
    };
    if (role === 'doubt') markIf('flagged');
    else if (role === 'mine') {
      markIf('questioned');
      markIf('closed');
    } else if (role === 'safe' || role === 'guess') {
      markIf('flagged');
      if (model.getCell(row, column)?.state !== 'opened') actions.onOpen(row, column);
    }
  }
}
