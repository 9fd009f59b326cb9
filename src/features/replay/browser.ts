import { dialogBoard } from '../../browser/board/BoardView.ts';
import type { GameWindow } from '../../browser/GameWindow.ts';
import { icon } from '../../browser/widgets/art.ts';
import { iconButton, readout, textButton, watch } from '../../browser/widgets/controls.ts';
import { closeDialogs, closeWithDialog, openDialog } from '../../browser/widgets/dialog.ts';
import { buttonRow, div } from '../../browser/widgets/markup.ts';
import { clockText } from '../../history/Stopwatch.ts';
import { type Fragment, positionOf } from '../../solver/position.ts';
import { element, setText } from '../../view/dom.ts';
import { drawPointer, paceGraph } from './pointer.browser.ts';
import type { ReplayViewer } from './ReplayViewer.ts';
import { addReview } from './review.browser.ts';
import './replay.css';

const KEY_STEPS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -1e9,
  End: 1e9,
};
const SPEEDS = [0.5, 1, 2, 4, 8];

interface ReplayLinks {
  editPosition(position: Fragment): void;
  saveAs(viewer: ReplayViewer): void;
}

export function showReplay({ locale }: GameWindow, viewer: ReplayViewer, links: ReplayLinks): void {
  const { replay: wording, figures } = locale;
  const { moves, player, elapsed: duration } = viewer.game;
  const clock = readout(locale.window.time, 'time');
  const progress = readout(wording.step, 'moves');
  const board = dialogBoard(viewer.model, locale, [clock.element, progress.element]);
  const stage = div('stage', board.element);
  const toggle = iconButton('play', wording.play, () => (viewer.getState().playing ? viewer.pause() : viewer.play()));
  const range = { min: 0, max: duration || 1, step: 'any' };
  const slider = element('input', { type: 'range', ...range, 'aria-label': wording.timeline });
  const timeline = div('timeline', slider);
  const { number } = locale.numbers;
  const speeds = SPEEDS.map((value) =>
    element('option', { value, selected: value === 1 }, `${number(value, value < 1 ? 1 : 0)}×`),
  );
  const speed = element('select', { 'aria-label': wording.speed }, ...speeds);
  const buttons = buttonRow(
    textButton(wording.playOn, () => closeDialogs().then(viewer.playOn)),
    textButton(wording.edit, () => links.editPosition(positionOf(viewer.model))),
    textButton(locale.commands.saveAs, () => links.saveAs(viewer)),
  );
  const verdicts = element('div', { class: 'verdicts', tabindex: 0 });
  const running = element('p', { class: 'running' });
  const step = (by: number): void => viewer.seek(viewer.getState().played + by);

  function update(): void {
    const { played, elapsed, playing, account } = viewer.getState();
    const label = playing ? wording.pause : wording.play;
    if (toggle.title !== label) toggle.replaceChildren(icon(playing ? 'pause' : 'play'));
    Object.assign(toggle, { ariaLabel: label, title: label });
    slider.valueAsNumber = played === moves.length ? duration || 1 : elapsed;
    slider.ariaValueText = wording.position(played, moves.length);
    setText(clock.value, clockText(elapsed));
    setText(progress.value, `${played}/${moves.length}`);
    const { solvedBbbv = 0, clicks = 0 } = account?.running[played] ?? {};
    const pace = elapsed > 0 ? number((solvedBbbv * 1000) / elapsed, 2) : '–';
    const solved = `${figures.bbbv} ${solvedBbbv}/${account?.bbbv}`;
    if (account) setText(running, `${solved} · ${figures.speed} ${pace} · ${figures.clicks} ${clicks}`);
    // At speed, a sentence for each move would only be noise.
    verdicts.ariaLive = playing ? 'off' : 'polite';
  }

  slider.addEventListener('input', () => viewer.seekTime(slider.valueAsNumber));
  // The slider is the game's clock, but its keys go move by move.
  slider.addEventListener('keydown', (event) => {
    const by = KEY_STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  });
  speed.addEventListener('change', () => viewer.setSpeed(Number(speed.value)));
  const back = iconButton('back', wording.back, () => step(-1));
  const forward = iconButton('forward', wording.forward, () => step(1));
  const controls = div('transport', back, toggle, forward, timeline, speed);
  const title = player ? `${wording.title}: ${player}` : wording.title;
  const dialog = openDialog(locale, 'viewer', title, stage, element('div', {}, controls, running), buttons, verdicts);
  closeWithDialog(dialog, viewer, board);
  viewer.subscribe(update);
  update();
  toggle.focus({ preventScroll: true });
  drawPointer(viewer, board.grid);
  watch(viewer, 'account', (account) => {
    if (account) timeline.prepend(paceGraph(viewer, account));
  });
  addReview(viewer, { board, timeline, buttons, verdicts });
}
