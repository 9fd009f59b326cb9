import type { GameResult } from '../../app/result.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { element } from '../../view/dom.ts';
import { buttonRow, dialogWording, figureList } from '../dialogs/dialog.ts';
import { textButton } from './controls.ts';
import { type GameWindow, onDemand } from './GameWindow.ts';

/** From now on, shows the figures of each finished game under the board. */
export default async function showResults(ui: GameWindow): Promise<void> {
  const { session } = ui;
  const { figures, results: wording, bbbvMeaning } = await dialogWording(ui);
  const { number, percent } = numbersIn(ui.language);
  const results = element('div', { class: 'results', 'aria-live': 'polite' });
  const review = (): Promise<void> => onDemand(ui, import('../dialogs/replay.ts'), (part) => part.openReplay(ui));

  function describe({ outcome, place, seconds, bbbv, solvedBbbv, speed, clicks, efficiency }: GameResult): Node[] {
    const list = figureList([
      [figures.seconds, number(seconds, 2)],
      [figures.bbbv, solvedBbbv === bbbv ? number(bbbv) : `${number(solvedBbbv)}/${number(bbbv)}`],
      [figures.speed, speed === undefined ? '–' : number(speed, 2)],
      [figures.clicks, number(clicks)],
      [figures.efficiency, efficiency === undefined ? '–' : percent(efficiency)],
    ]);
    list.title = bbbvMeaning;
    const buttons = buttonRow(textButton(wording.watch, review));
    if (outcome === 'lost') buttons.append(textButton(wording.takeBack, session.takeBack));
    const isPracticeWin = outcome === 'won' && !session.getState().ranked;
    const record = place ? wording.place(place) : isPracticeWin ? wording.practice : '';
    return [element('p', { class: 'record' }, record), list, buttons];
  }

  ui.footer.prepend(results);
  ui.watch('result', (result) => {
    if (results.contains(document.activeElement)) ui.focusBoard();
    results.replaceChildren(...(result ? describe(result) : []));
  });
}
