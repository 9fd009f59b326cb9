import type { ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { element, setText } from '../../view/dom.ts';
import { MinesweeperView } from '../../view/MinesweeperView.ts';
import { readout } from '../controls.ts';
import type { App } from '../game/App.ts';
import { addScrollCues } from '../game/scrollCues.ts';

/** The same view as the game's, on a second model and with no input: a board to look at. */
export function showBoard(
  app: App,
  model: ReadonlyModel,
  ...readouts: HTMLElement[]
): { stage: HTMLElement; view: MinesweeperView; close(): void } {
  const stage = element('div', { class: 'stage' });
  const mines = readout(app.board.minesLeft, 'mines');
  const view = new MinesweeperView(model, app.actions, stage, {
    wording: app.board,
    bindInput: () => () => {},
    createPanel: () => ({
      element: element('div', { class: 'readouts' }, mines.element, ...readouts),
      sync: () => setText(mines.value, String(model.minesLeft)),
    }),
  });
  const stopCues = addScrollCues(view.grid.element);
  return {
    stage,
    view,
    close() {
      stopCues();
      view.dispose();
    },
  };
}
