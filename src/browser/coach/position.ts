import type { PositionContent } from '../../formats/Content.ts';
import { marksOf } from '../../solver/coach/advice.ts';
import { element } from '../../view/dom.ts';
import { textButton } from '../controls.ts';
import type { App } from '../game/App.ts';
import { buttonRow, openDialog, pauseBehind } from '../panels/dialog.ts';
import { showBoard } from '../panels/showBoard.ts';
import { coachWording } from './coachWording.ts';
import { markOverlay, oddsOverlay } from './overlays.ts';
import { workers } from './SolverWorker.ts';
import { stillModel } from './stillModel.ts';

/** Shows a position from a file with its probabilities and its hint, and offers to play it if its mines are known. */
export async function openPosition(app: App, content: PositionContent): Promise<void> {
  const { advice, panels, describeOdds } = await coachWording(app);
  const { position, flags, game } = content;
  const model = stillModel(content);
  const { stage, view, close } = showBoard(app, model);
  const verdicts = element('div', { class: 'verdicts', tabindex: 0, 'aria-live': 'polite' });
  const say = (...paragraphs: string[]): void =>
    verdicts.replaceChildren(...paragraphs.map((text) => element('p', {}, text)));
  const buttons = buttonRow();
  const dialog = openDialog(app, 'viewer', panels.files.position, stage, buttons, verdicts);
  pauseBehind(app, dialog);
  dialog.addEventListener('close', close);
  if (game) {
    const play = (): void => {
      dialog.close();
      app.recorder.restore(game);
    };
    buttons.append(textButton(panels.files.playPosition, play, { primary: true }));
  }

  say(panels.coach.thinking);
  try {
    const [analysis, hint] = await workers.review.ask((solver) =>
      Promise.all([solver.analyse(position), solver.hintFor(position, flags, 'anywhere')]),
    );
    oddsOverlay(view.grid, model, describeOdds)(analysis);
    markOverlay(view.grid)(hint ? marksOf(hint, 'second') : []);
    say(analysis.exact ? panels.coach.odds : panels.coach.roughOdds, ...(hint ? advice.explain(hint) : []));
  } catch (error) {
    // An error loses its class on the way from the worker, but keeps its name.
    say((error as Error).name === 'ImpossiblePositionError' ? panels.coach.impossible : panels.coach.died);
  }
}
