import { showBoard } from '../../browser/board/BoardView.ts';
import { coachTables } from '../../browser/board/slideShow.ts';
import { icon } from '../../browser/widgets/art.ts';
import { iconButton, readout, textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, closeDialogs, openDialog } from '../../browser/widgets/dialog.ts';
import { type GameWindow, onDemand, watch } from '../../browser/widgets/GameWindow.ts';
import { clockText } from '../../history/Stopwatch.ts';
import { loadWording } from '../../i18n/language.ts';
import { libraryTranslations } from '../../i18n/library/index.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { positionOf } from '../../solver/position.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element, setText } from '../../view/dom.ts';
import { drawPointer, paceGraph } from './pointer.browser.ts';
import type { ReplayViewer } from './ReplayViewer.ts';
import { addReview } from './review.browser.ts';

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

/** Shows a kept game, or without an id the one that has just ended. Resolves to whether there was one. */
export async function openReplay(ui: GameWindow, id?: string): Promise<boolean> {
  const viewer = await ui.session.openReplay(id);
  if (viewer) await showReplay(ui, viewer);
  return viewer !== undefined;
}

export async function showReplay(ui: GameWindow, viewer: ReplayViewer): Promise<void> {
  const [tables, library] = await Promise.all([
    coachTables(ui, (): ButtonGrid => grid),
    loadWording(libraryTranslations, ui.language),
  ]);
  const wording = tables.dialogs.replay;
  const { moves, player, elapsed: duration } = viewer.game;
  const [clock, progress] = [readout(ui.wording.time, 'time'), readout(wording.step, 'moves')];
  const { stage, grid, close } = showBoard(ui, viewer, [clock.element, progress.element]);
  const toggle = iconButton('play', wording.play, () => (viewer.getState().playing ? viewer.pause() : viewer.play()));
  const slider = element('input', {
    type: 'range',
    min: 0,
    max: duration || 1,
    step: 'any',
    'aria-label': wording.timeline,
  });
  const timeline = element('div', { class: 'timeline' }, slider);
  const { number } = numbersIn(ui.language);
  const speeds = SPEEDS.map((value) =>
    element('option', { value, selected: value === 1 }, `${number(value, value < 1 ? 1 : 0)}×`),
  );
  const speed = element('select', { 'aria-label': wording.speed }, ...speeds);
  const saveAs = (): Promise<void> =>
    onDemand(ui, import('../files/browser.ts'), (part) => part.openSaveAs(ui, viewer));
  const playOn = textButton(wording.playOn, () => closeDialogs().then(viewer.playOn));
  const edit = (): Promise<void> =>
    onDemand(ui, import('../editor/browser.ts'), (part) => part.openEditor(ui, positionOf(viewer.model)));
  const buttons = buttonRow(playOn, textButton(wording.edit, edit), textButton(tables.dialogs.commands.saveAs, saveAs));
  const verdicts = element('div', { class: 'verdicts', tabindex: 0 });
  const running = element('p', { class: 'running' });
  const step = (by: number) => (): void => viewer.seek(viewer.getState().played + by);

  function update(): void {
    const { played, elapsed, playing, account } = viewer.getState();
    const label = playing ? wording.pause : wording.play;
    if (toggle.title !== label) toggle.replaceChildren(icon(playing ? 'pause' : 'play'));
    toggle.ariaLabel = toggle.title = label;
    slider.valueAsNumber = played === moves.length ? duration || 1 : elapsed;
    slider.ariaValueText = wording.position(played, moves.length);
    setText(clock.value, clockText(elapsed));
    setText(progress.value, `${played}/${moves.length}`);
    const { solvedBbbv = 0, clicks = 0 } = account?.running[played] ?? {};
    const { figures } = tables.dialogs;
    const pace = elapsed > 0 ? number((solvedBbbv * 1000) / elapsed, 2) : '–';
    if (account)
      setText(
        running,
        `${figures.bbbv} ${solvedBbbv}/${account.bbbv} · ${figures.speed} ${pace} · ${figures.clicks} ${clicks}`,
      );
    // At speed, a sentence for each move would only be noise.
    verdicts.ariaLive = playing ? 'off' : 'polite';
  }

  slider.addEventListener('input', () => viewer.seekTime(slider.valueAsNumber));
  // The slider is the game's clock, but its keys go move by move.
  slider.addEventListener('keydown', (event) => {
    const by = KEY_STEPS[event.key];
    if (by) event.preventDefault();
    if (by) step(by)();
  });
  speed.addEventListener('change', () => viewer.setSpeed(Number(speed.value)));
  const [back, forward] = [iconButton('back', wording.back, step(-1)), iconButton('forward', wording.forward, step(1))];
  const transport = element('div', { class: 'transport' }, back, toggle, forward, timeline, speed);
  const title = player ? `${wording.title}: ${player}` : wording.title;
  openDialog(ui, 'viewer', title, stage, element('div', {}, transport, running), buttons, verdicts).addEventListener(
    'close',
    close,
  );
  viewer.subscribe(update);
  update();
  toggle.focus({ preventScroll: true });
  drawPointer(viewer, grid);
  watch(viewer, 'account', (account) => account && timeline.prepend(paceGraph(viewer, account)));
  addReview(viewer, { grid, timeline, buttons, verdicts }, tables, library, numbersIn(ui.language));
}
