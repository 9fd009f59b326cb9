import type { ReplayViewer } from '../../app/viewers/replay.ts';
import { clockText } from '../../history/Stopwatch.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { positionOf } from '../../model/position.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element, setText } from '../../view/dom.ts';
import { icon } from '../window/art.ts';
import { coachTables } from '../window/coachTables.ts';
import { iconButton, readout, textButton } from '../window/controls.ts';
import { type GameWindow, onDemand } from '../window/GameWindow.ts';
import { buttonRow, closeDialogs, openDialog } from './dialog.ts';
import { addReview } from './review.ts';
import { showBoard } from './showBoard.ts';

const SPEEDS = [0.5, 1, 2, 4, 8];

/** Shows a kept game, or without an id the one that has just ended. Resolves to whether there was one. */
export async function openReplay(ui: GameWindow, id?: string): Promise<boolean> {
  const viewer = await ui.session.openReplay(id);
  if (viewer) await showReplay(ui, viewer);
  return viewer !== undefined;
}

export async function showReplay(ui: GameWindow, viewer: ReplayViewer): Promise<void> {
  const tables = await coachTables(ui, (): ButtonGrid => grid);
  const wording = tables.dialogs.replay;
  const { moves, player } = viewer.game;
  const [clock, progress] = [readout(ui.wording.time, 'time'), readout(wording.step, 'moves')];
  const { stage, grid, close } = showBoard(ui, viewer, [clock.element, progress.element]);
  const toggle = iconButton('play', wording.play, () => (viewer.getState().playing ? viewer.pause() : viewer.play()));
  const slider = element('input', { type: 'range', min: 0, max: moves.length, 'aria-label': wording.timeline });
  const timeline = element('div', { class: 'timeline' }, slider);
  const { number } = numbersIn(ui.language);
  const speeds = SPEEDS.map((value) =>
    element('option', { value, selected: value === 1 }, `${number(value, value < 1 ? 1 : 0)}×`),
  );
  const speed = element('select', { 'aria-label': wording.speed }, ...speeds);
  const saveAs = (): Promise<void> => onDemand(ui, import('./saveAs.ts'), (part) => part.openSaveAs(ui, viewer));
  const playOn = textButton(wording.playOn, () => closeDialogs().then(viewer.playOn));
  const edit = (): Promise<void> =>
    onDemand(ui, import('../editor/openEditor.ts'), (part) => part.openEditor(ui, positionOf(viewer.model)));
  const buttons = buttonRow(playOn, textButton(wording.edit, edit), textButton(ui.wording.commands.saveAs, saveAs));
  const verdicts = element('div', { class: 'verdicts', tabindex: 0 });
  const step = (by: number) => (): void => viewer.seek(viewer.getState().played + by);

  function update(): void {
    const { played, elapsed, playing } = viewer.getState();
    const label = playing ? wording.pause : wording.play;
    if (toggle.title !== label) toggle.replaceChildren(icon(playing ? 'pause' : 'play'));
    toggle.ariaLabel = toggle.title = label;
    slider.valueAsNumber = played;
    slider.ariaValueText = wording.position(played, moves.length);
    setText(clock.value, clockText(elapsed));
    setText(progress.value, `${played}/${moves.length}`);
    // At speed, a sentence for each move would only be noise.
    verdicts.ariaLive = playing ? 'off' : 'polite';
  }

  slider.addEventListener('input', () => viewer.seek(slider.valueAsNumber));
  speed.addEventListener('change', () => viewer.setSpeed(Number(speed.value)));
  const [back, forward] = [iconButton('back', wording.back, step(-1)), iconButton('forward', wording.forward, step(1))];
  const transport = element('div', { class: 'transport' }, back, toggle, forward, timeline, speed);
  const title = player ? `${wording.title}: ${player}` : wording.title;
  openDialog(ui, 'viewer', title, stage, transport, buttons, verdicts).addEventListener('close', close);
  viewer.subscribe(update);
  update();
  toggle.focus({ preventScroll: true });
  addReview(viewer, { grid, timeline, buttons, verdicts }, tables);
}
