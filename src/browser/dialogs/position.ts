import type { PositionViewer } from '../../app/viewers/position.ts';
import { highlightsOf } from '../../coach/advice.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element } from '../../view/dom.ts';
import { coachTables } from '../window/coachTables.ts';
import { textButton } from '../window/controls.ts';
import type { GameWindow } from '../window/GameWindow.ts';
import { highlightOverlay, oddsOverlay } from '../window/overlays.ts';
import { buttonRow, closeDialogs, openDialog, paragraphs } from './dialog.ts';
import { showBoard } from './showBoard.ts';

/** Shows a position from a file with its probabilities and its hint, and offers to play it if its mines are known. */
export async function showPosition(ui: GameWindow, viewer: PositionViewer): Promise<void> {
  const { advice, dialogs, describeOdds } = await coachTables(ui, (): ButtonGrid => grid);
  const { coach, files } = dialogs;
  const { stage, grid, close } = showBoard(ui, viewer);
  const verdicts = element('div', { class: 'verdicts', tabindex: 0, 'aria-live': 'polite' });
  const play = (): Promise<void> => closeDialogs().then(viewer.playOn);
  const buttons = buttonRow(...(viewer.playOn ? [textButton(files.playPosition, play, { primary: true })] : []));
  openDialog(ui, 'viewer', files.position, stage, buttons, verdicts).addEventListener('close', close);

  function show(): void {
    const { odds, hint, failure } = viewer.getState();
    oddsOverlay(grid, viewer.model, describeOdds)(odds);
    highlightOverlay(grid)(hint ? highlightsOf(hint) : []);
    const trouble =
      failure && (failure.name === 'ImpossiblePositionError' ? coach.impossible : ui.wording.solverStopped);
    const lead = odds ? (odds.exact ? coach.odds : coach.roughOdds) : (trouble ?? coach.thinking);
    verdicts.replaceChildren(...paragraphs([lead, ...(hint ? advice.explain(hint) : [])]));
  }
  viewer.subscribe(show);
  show();
}
