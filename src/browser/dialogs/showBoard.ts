import type { PositionViewer } from '../../app/viewers/position.ts';
import type { ReplayViewer } from '../../app/viewers/replay.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element, setText } from '../../view/dom.ts';
import { readout } from '../window/controls.ts';
import type { GameWindow } from '../window/GameWindow.ts';
import { addScrollCues } from '../window/scrollCues.ts';
import { uprightView } from '../window/uprightView.ts';

/** The same view as the game's, on a second model and with no input: a board to look at. */
export function showBoard(
  ui: GameWindow,
  { model, close }: ReplayViewer | PositionViewer,
  ...readouts: HTMLElement[]
): { stage: HTMLElement; grid: ButtonGrid; close(): void } {
  const stage = element('div', { class: 'stage' });
  const mines = readout(ui.board.minesLeft, 'mines');
  const view = uprightView(model, ui.session.actions, stage, {
    wording: ui.board,
    bindInput: () => () => {},
    createPanel: () => ({
      element: element('div', { class: 'readouts' }, mines.element, ...readouts),
      sync: () => setText(mines.value, String(model.minesLeft)),
    }),
  });
  const stopCues = addScrollCues(view.grid.element);
  return {
    stage,
    grid: view.grid,
    close() {
      stopCues();
      view.dispose();
      close();
    },
  };
}
