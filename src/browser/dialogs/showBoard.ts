import type { Published } from '../../app/Publisher.ts';
import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import type { InputBinding } from '../../view/bindClicks.ts';
import { element, setText } from '../../view/dom.ts';
import { readout } from '../window/controls.ts';
import type { GameWindow } from '../window/GameWindow.ts';
import { addScrollCues } from '../window/scrollCues.ts';
import { uprightView } from '../window/uprightView.ts';

/** The same view as the game's, on a second model. Without `input` it is only there to be looked at. */
export function showBoard(
  ui: GameWindow,
  { model, close }: Pick<Published<unknown>, 'model'> & { close(): void },
  readouts: HTMLElement[] = [],
  input?: { actions: PlayerActions; bindInput: InputBinding },
): { stage: HTMLElement; grid: ButtonGrid; close(): void } {
  const stage = element('div', { class: 'stage' });
  const mines = readout(ui.board.minesLeft, 'mines');
  const view = uprightView(model, input?.actions ?? ui.session.actions, stage, {
    wording: ui.board,
    bindInput: input?.bindInput ?? (() => () => {}),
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
