import { Replay } from '../../history/Replay.ts';
import { clockText } from '../../history/Stopwatch.ts';
import { practiceFrom, type SavedGame } from '../../history/savedGame.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { element, setText } from '../../view/dom.ts';
import { icon } from '../art.ts';
import { addReview } from '../coach/review.ts';
import { iconButton, readout, textButton } from '../controls.ts';
import { type App, onDemand } from '../game/App.ts';
import { Observable } from '../Observable.ts';
import { buttonRow, closeDialogs, openDialog, panelWording, pauseBehind } from './dialog.ts';
import { Playback } from './Playback.ts';
import { showBoard } from './showBoard.ts';

const SPEEDS = [0.5, 1, 2, 4, 8];

/** Shows a saved game on a second model, with its review. It opens at the end, where the verdict is. */
export async function openReplay(app: App, game: SavedGame): Promise<void> {
  const { replay: wording } = await panelWording(app);
  const replay = new Replay(game);
  const moveCount = game.moves.length;
  replay.seek(moveCount);
  const position = new Observable(moveCount);
  const playback = new Playback(replay, update);

  const [clock, progress] = [readout(app.wording.time, 'time'), readout(wording.step, 'moves')];
  const board = showBoard(app, replay.model, clock.element, progress.element);
  const toggle = iconButton('play', wording.play, () => (playback.isPlaying ? playback.pause() : playback.play()));
  const slider = element('input', { type: 'range', min: 0, max: moveCount, 'aria-label': wording.timeline });
  const timeline = element('div', { class: 'timeline' }, slider);
  const { number } = numbersIn(app.language);
  const speeds = SPEEDS.map((value) =>
    element('option', { value, selected: value === 1 }, `${number(value, value < 1 ? 1 : 0)}×`),
  );
  const speed = element('select', { 'aria-label': wording.speed }, ...speeds);
  const playOn = textButton(wording.playOn, async () => {
    // A game that has ended cannot be played on, so its last move is taken back.
    const practice = practiceFrom(game, replay.position - Number(replay.model.hasEnded()));
    await closeDialogs();
    app.recorder.restore(practice);
  });
  const saveAs = (): Promise<void> => onDemand(app, import('./saveAs.ts'), (part) => part.openSaveAs(app, replay));
  const buttons = buttonRow(playOn, textButton(app.wording.commands.saveAs, saveAs));
  const verdicts = element('div', { class: 'verdicts', tabindex: 0 });

  function update(): void {
    const label = playback.isPlaying ? wording.pause : wording.play;
    if (toggle.title !== label) toggle.replaceChildren(icon(playback.isPlaying ? 'pause' : 'play'));
    toggle.ariaLabel = toggle.title = label;
    slider.valueAsNumber = replay.position;
    slider.ariaValueText = wording.position(replay.position, moveCount);
    setText(clock.value, clockText(playback.time));
    setText(progress.value, `${replay.position}/${moveCount}`);
    // At speed, a sentence for each move would only be noise.
    verdicts.ariaLive = playback.isPlaying ? 'off' : 'polite';
    position.set(replay.position);
  }

  slider.addEventListener('input', () => playback.seek(slider.valueAsNumber));
  speed.addEventListener('change', () => {
    playback.speed = Number(speed.value);
  });
  const transport = element(
    'div',
    { class: 'transport' },
    iconButton('back', wording.back, () => playback.seek(replay.position - 1)),
    toggle,
    iconButton('forward', wording.forward, () => playback.seek(replay.position + 1)),
    timeline,
    speed,
  );
  const title = game.player ? `${wording.title}: ${game.player}` : wording.title;
  const dialog = openDialog(app, 'viewer', title, board.stage, transport, buttons, verdicts);
  pauseBehind(app, dialog);
  dialog.addEventListener('close', () => {
    playback.pause();
    board.close();
  });
  playback.seek(moveCount);
  toggle.focus({ preventScroll: true });
  await addReview(app, game, {
    dialog,
    grid: board.view.grid,
    position,
    seek: (to) => playback.seek(to),
    timeline,
    buttons,
    verdicts,
  });
}
