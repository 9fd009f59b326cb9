import { efficiencyOf, measureGame, speedOf } from '../../history/figures.ts';
import { toSeconds } from '../../history/Stopwatch.ts';
import { practiceFrom, type SavedGame } from '../../history/savedGame.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { element, setText } from '../../view/dom.ts';
import { textButton } from '../controls.ts';
import { type App, onDemand } from '../game/App.ts';
import { buttonRow, figureList, panelWording } from './dialog.ts';

/** From now on, shows the figures of each finished game under the board. */
export async function addResults(app: App): Promise<void> {
  const { model, recorder, recorded } = app;
  const { figures, results: wording, bbbvMeaning } = await panelWording(app);
  const { number, percent } = numbersIn(app.language);
  const results = element('div', { class: 'results', 'aria-live': 'polite' });
  const standing = element('p', { class: 'standing' });

  function describe(game: SavedGame): HTMLElement {
    const measured = measureGame(game);
    const { time, bbbv, solvedBbbv, clicks } = measured;
    const [speed, efficiency] = [speedOf(measured), efficiencyOf(measured)];
    const list = figureList([
      [figures.seconds, number(toSeconds(time), 2)],
      [figures.bbbv, solvedBbbv === bbbv ? number(bbbv) : `${number(solvedBbbv)}/${number(bbbv)}`],
      [figures.speed, speed === undefined ? '–' : number(speed, 2)],
      [figures.clicks, number(clicks)],
      [figures.efficiency, efficiency === undefined ? '–' : percent(efficiency)],
    ]);
    list.title = bbbvMeaning;
    return list;
  }

  function showStanding(): void {
    const { id, place } = recorded.value;
    if (!model.isWin()) setText(standing, '');
    else if (!recorder.ranked) setText(standing, wording.practice);
    else setText(standing, place && id === recorder.game.id ? wording.place(place) : '');
  }

  function show(): void {
    if (!model.hasEnded()) return;
    const { game } = recorder;
    const buttons = [
      textButton(wording.watch, () => onDemand(app, import('./replay.ts'), (part) => part.openReplay(app, game))),
    ];
    if (model.isGameOver())
      buttons.push(textButton(wording.takeBack, () => recorder.restore(practiceFrom(game, game.moves.length - 1))));
    showStanding();
    results.replaceChildren(standing, describe(game), buttonRow(...buttons));
  }

  function update(): void {
    if (results.contains(document.activeElement)) app.focusBoard();
    results.replaceChildren();
    // Measuring the game can wait until its last move has been painted.
    if (model.hasEnded()) requestAnimationFrame(() => setTimeout(show));
  }

  app.footer.prepend(results);
  app.onClose(recorder.subscribe(({ kind }) => kind !== 'update' && update()));
  app.onClose(recorded.watch(showStanding));
  update();
}
