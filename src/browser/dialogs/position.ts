import type { PositionViewer } from '../../app/viewers/position.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element } from '../../view/dom.ts';
import { coachTables } from '../window/coachTables.ts';
import { textButton } from '../window/controls.ts';
import type { GameWindow } from '../window/GameWindow.ts';
import { highlightOverlay, oddsOverlay } from '../window/overlays.ts';
import { slideShow } from '../window/slideShow.ts';
import { buttonRow, closeDialogs, openDialog, paragraphs } from './dialog.ts';
import { showBoard } from './showBoard.ts';

/** Shows a position from a file with its probabilities and its hint, and offers to play it if its mines are known. */
export async function showPosition(ui: GameWindow, viewer: PositionViewer): Promise<void> {
  const tables = await coachTables(ui, (): ButtonGrid => grid);
  const { coach, files } = tables.dialogs;
  const { stage, grid, close } = showBoard(ui, viewer);
  const verdicts = element('div', { class: 'verdicts', tabindex: 0, 'aria-live': 'polite' });
  const play = (): Promise<void> => closeDialogs().then(viewer.playOn);
  const buttons = buttonRow(...(viewer.playOn ? [textButton(files.playPosition, play, { primary: true })] : []));
  openDialog(ui, 'viewer', files.position, stage, buttons, verdicts).addEventListener('close', close);

  function show(): void {
    const { odds, hint, failure } = viewer.getState();
    oddsOverlay(grid, viewer.model, tables)(odds);
    const trouble =
      failure && (failure.name === 'ImpossiblePositionError' ? coach.impossible : ui.wording.solverStopped);
    const lead = odds ? (odds.exact ? coach.odds : coach.roughOdds) : (trouble ?? coach.thinking);
    verdicts.replaceChildren(hint ? slideShow(tables, hint, highlightOverlay(grid)) : '', ...paragraphs([lead]));
  }
  viewer.subscribe(show);
  show();
}
