import { textButton } from '../../browser/widgets/controls.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { element, setText } from '../../view/dom.ts';
import { MinesweeperView } from '../../view/MinesweeperView.ts';
import type { Panel } from '../../view/settingsPanel.ts';
import type { LabTables } from '../wording.ts';

/** The real MinesweeperView, with a panel that leaves room for the board. */
export function gridView(
  model: ReadonlyModel,
  actions: PlayerActions,
  parent: HTMLElement,
  wording: LabTables,
): MinesweeperView {
  const panel = gridPanel(model, actions, wording);
  return new MinesweeperView(model, actions, parent, { wording: wording.board, createPanel: () => panel });
}

function gridPanel(model: ReadonlyModel, actions: PlayerActions, { board, lab }: LabTables): Panel {
  const counter = element('span');
  const newGame = textButton(board.newGame, () => actions.startNewGame());
  const retry = textButton(lab.retry, () => actions.retry());
  return {
    element: element('div', { class: 'grid-panel' }, counter, newGame, retry),
    sync: () => setText(counter, `${board.minesLeft}: ${model.minesLeft}`),
  };
}
