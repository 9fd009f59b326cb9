import type { Session } from '../../app/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { MinesweeperView } from '../../view/MinesweeperView.ts';
import { gameInput } from '../input/gameInput.ts';
import { icon } from './art.ts';
import { boardName } from './boardName.ts';
import { iconButton, textButton } from './controls.ts';
import { followGame } from './followGame.ts';
import { GamePanel } from './GamePanel.ts';
import type { GameWindow, Locale } from './GameWindow.ts';
import { MenuBar } from './MenuBar.ts';
import { createMenus } from './menus.ts';
import type { Notices } from './Notices.ts';
import { SpokenView } from './SpokenView.ts';
import { addScrollCues } from './scrollCues.ts';
import { runIfEnabled, runShortcut } from './shortcuts.ts';
import { watch } from './watch.ts';

/** Builds the window around the same MinesweeperView that the classic page has. */
export function openGameWindow(
  root: HTMLElement,
  session: Session,
  notices: Notices,
  locale: Locale,
): { ui: GameWindow; close(): void } {
  const { model, actions } = session;
  const { wording, board } = locale;
  const stage = element('div', { class: 'stage' });
  const footer = element('div', { class: 'footer' }, notices.element);
  const panel = new GamePanel(session, wording, board, () => items.custom.run());
  const view = new MinesweeperView(model, actions, stage, {
    wording: board,
    bindInput: gameInput(session, (pressing) => panel.setPressing(pressing)),
    createPanel: () => panel,
  });
  const { grid } = view;
  const spoken = new SpokenView(model, grid, wording, board);
  const stops = [
    session.subscribe(() => panel.sync()),
    () => view.dispose(),
    spoken.dispose,
    addScrollCues(grid.element),
  ];
  let isClosed = false;
  const focusBoard = (): void =>
    (stage.querySelector<HTMLElement>('.cover button') ?? grid.buttonAt(grid.cursor)).focus({ preventScroll: true });
  const ui: GameWindow = {
    session,
    ...locale,
    grid,
    notices,
    footer,
    focusBoard,
    // A part may still have been loading when the window closed.
    watch: (field, show) => isClosed || stops.push(watch(session, field, show)),
  };

  const { menus, items, shortcuts } = createMenus(ui, spoken, () => menuBar.focus());
  const menuBar = new MenuBar(menus, focusBoard);
  const tools = (['hint', 'pause', 'smaller', 'larger'] as const).map((name) =>
    iconButton(name, items[name].label, () => runIfEnabled(items[name])),
  );
  const onKey = (event: KeyboardEvent): void => {
    if (menuBar.isOpen || document.querySelector('dialog[open]')) return;
    if (event.key === 'Escape') session.coach.dismiss();
    else if (event.key.startsWith('Arrow') && event.target === document.body) focusBoard();
    else runShortcut(event, shortcuts);
  };

  Object.assign(notices, { dismissLabel: wording.close, onFocusLost: focusBoard });
  document.title = wording.title;
  document.addEventListener('keydown', onKey);
  stops.push(() => document.removeEventListener('keydown', onKey));
  ui.watch('options', ({ cellSize: size }) =>
    document.body.style.setProperty('--chosen-cell', size ? `${size}px` : ''),
  );
  coverWhilePaused(ui);
  followGame(ui, items.previous.run);
  root.replaceChildren(titleBar(ui), element('div', { class: 'bar' }, menuBar.element, ...tools), stage, footer);

  return {
    ui,
    close() {
      isClosed = true;
      for (const stop of stops) stop();
    },
  };
}

function titleBar({ session, wording, watch }: GameWindow): HTMLElement {
  const subtitle = element('p');
  function update(): void {
    const { kind, ranked } = session.getState();
    setText(subtitle, boardName({ ...session.model, kind }, wording) + (ranked ? '' : ` · ${wording.practice}`));
  }
  for (const field of ['revision', 'kind', 'ranked'] as const) watch(field, update);
  return element('header', { class: 'title-bar' }, icon('mine'), element('h1', {}, wording.title), subtitle);
}

function coverWhilePaused({ session, grid, wording, watch, focusBoard }: GameWindow): void {
  const resume = textButton(wording.resume, () => session.setPaused(false), { primary: true });
  const cover = element('div', { class: 'cover sunken' }, element('p', {}, wording.paused), resume);
  const update = (isPaused: boolean): void => {
    if (isPaused === Boolean(cover.parentNode)) return;
    grid.element.classList.toggle('concealed', isPaused);
    if (isPaused) grid.element.after(cover);
    else cover.remove();
    focusBoard();
  };
  watch('paused', update);
}
