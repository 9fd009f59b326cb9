import { levelOf } from '../../history/results.ts';
import { element, setText } from '../../view/dom.ts';
import { MinesweeperView } from '../../view/MinesweeperView.ts';
import { icon } from '../art.ts';
import { iconButton, textButton } from '../controls.ts';
import { gameInput } from '../input/gameInput.ts';
import type { App, Speech } from './App.ts';
import { followGame } from './followGame.ts';
import { GamePanel } from './GamePanel.ts';
import { MenuBar } from './MenuBar.ts';
import { createMenus } from './menus.ts';
import type { Notices } from './Notices.ts';
import { SpokenView } from './SpokenView.ts';
import { addScrollCues } from './scrollCues.ts';
import type { Session } from './session.ts';
import { runIfEnabled, runShortcut } from './shortcuts.ts';

/** Builds the window around the same MinesweeperView that the classic page has. */
export function openGameWindow(
  root: HTMLElement,
  session: Session,
  notices: Notices,
  speech: Speech,
): { app: App; close(): void } {
  const { model, actions, options } = session;
  const { wording, board } = speech;
  const stage = element('div', { class: 'stage' });
  const footer = element('div', { class: 'footer' }, notices.element);
  const panel = new GamePanel(session, wording, board, () => commands.custom.run());
  const view = new MinesweeperView(model, actions, stage, {
    wording: board,
    bindInput: gameInput(session, (pressing) => panel.setPressing(pressing)),
    createPanel: () => panel,
  });
  const { grid } = view;
  const spoken = new SpokenView(model, grid, wording, board);
  const stops = [() => panel.dispose(), () => view.dispose(), spoken.dispose, addScrollCues(grid.element)];
  let isClosed = false;
  // A part that was still loading when the window closed has to stop at once.
  const onClose = (stop: () => void): unknown => (isClosed ? stop() : stops.push(stop));
  const focusBoard = (): void =>
    (stage.querySelector<HTMLElement>('.cover button') ?? grid.buttonAt(grid.cursor)).focus({ preventScroll: true });
  const app: App = { ...session, ...speech, grid, notices, footer, focusBoard, onClose };

  const { menus, commands, shortcuts } = createMenus(app, spoken, () => menuBar.focus());
  const menuBar = new MenuBar(menus, focusBoard);
  const tools = (['hint', 'pause', 'smaller', 'larger'] as const).map((name) =>
    iconButton(name, commands[name].label, () => runIfEnabled(commands[name])),
  );
  const onKey = (event: KeyboardEvent): void => {
    if (menuBar.isOpen || document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') notices.hide('coach');
    else if (event.key.startsWith('Arrow') && event.target === document.body) focusBoard();
    else runShortcut(event, shortcuts);
  };

  Object.assign(notices, { dismissLabel: wording.close, onFocusLost: focusBoard });
  document.title = wording.title;
  document.addEventListener('keydown', onKey);
  stops.push(
    () => document.removeEventListener('keydown', onKey),
    options.watch(({ cellSize }) => document.body.style.setProperty('--chosen-cell', cellSize ? `${cellSize}px` : '')),
  );
  coverWhilePaused(app);
  followGame(app, commands.previous.run);
  root.replaceChildren(titleBar(app), element('div', { class: 'bar' }, menuBar.element, ...tools), stage, footer);

  return {
    app,
    close() {
      isClosed = true;
      for (const stop of stops) stop();
    },
  };
}

function titleBar({ model, recorder, options, wording, onClose }: App): HTMLElement {
  const standing = element('p');
  function update(): void {
    const level = levelOf(model);
    const noGuess = model.layout ? recorder.kind === 'no-guess' : options.value.noGuess;
    const parts = [
      level ? wording.levels[level] : wording.size(model),
      noGuess && wording.noGuessTag,
      !recorder.ranked && wording.practice,
    ];
    setText(standing, parts.filter(Boolean).join(' · '));
  }
  onClose(recorder.subscribe(update));
  onClose(options.watch(update));
  return element('header', { class: 'title-bar' }, icon('mine'), element('h1', {}, wording.title), standing);
}

function coverWhilePaused({ grid, paused, wording, onClose, focusBoard }: App): void {
  const resume = textButton(wording.resume, () => paused.set(false), { primary: true });
  const cover = element('div', { class: 'cover sunken' }, element('p', {}, wording.paused), resume);
  const update = (isPaused: boolean): void => {
    if (isPaused === Boolean(cover.parentNode)) return;
    grid.element.classList.toggle('concealed', isPaused);
    if (isPaused) grid.element.after(cover);
    else cover.remove();
    focusBoard();
  };
  onClose(paused.watch(update));
}
