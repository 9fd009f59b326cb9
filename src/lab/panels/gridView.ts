import { textButton } from '../../browser/controls.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { element, setText } from '../../view/dom.ts';
import { MinesweeperView } from '../../view/MinesweeperView.ts';
import type { Panel } from '../../view/settingsPanel.ts';
import type { Wording } from '../wording.ts';

/** The real MinesweeperView, with a panel that leaves room for the board. */
export function gridView(
  model: ReadonlyModel,
  actions: PlayerActions,
  parent: HTMLElement,
  wording: Wording,
): MinesweeperView {
  const panel = gridPanel(model, actions, wording);
  const view = new MinesweeperView(model, actions, parent, { wording: wording.board, createPanel: () => panel });
  view.grid.element.after(markSwitch(view.grid.element, wording.lab.tapsMark));
  return view;
}

function gridPanel(model: ReadonlyModel, actions: PlayerActions, { board, lab }: Wording): Panel {
  const counter = element('span');
  const newGame = textButton(board.newGame, () => actions.startNewGame());
  const retry = textButton(lab.retry, () => actions.retry());
  return {
    element: element('div', { class: 'grid-panel' }, counter, newGame, retry),
    sync: () => setText(counter, `${board.minesLeft}: ${model.minesLeft}`),
  };
}

/** A finger has no right button. While this is ticked, a tap reaches the view as a right click. */
function markSwitch(frame: HTMLElement, label: string): HTMLElement {
  const box = element('input', { type: 'checkbox' });
  function divert(event: Event): void {
    if (!box.checked) return;
    event.stopPropagation();
    event.target?.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true }));
  }
  frame.addEventListener('click', divert, true);
  return element('label', { class: 'mark-switch' }, box, label);
}
