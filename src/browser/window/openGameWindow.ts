import { contestOf } from '../../history/origin.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { BoardView } from '../board/BoardView.ts';
import { addScrollCues } from '../board/scrollCues.ts';
import { speakMoves } from '../board/speech.ts';
import type { GameWindow } from '../GameWindow.ts';
import { bindGameInput } from '../input/gameInput.ts';
import { icon } from '../widgets/art.ts';
import { textButton, watch } from '../widgets/controls.ts';
import { gameName } from '../widgets/games.ts';
import { div, paragraph } from '../widgets/markup.ts';
import type { Notices } from '../widgets/Notices.ts';
import { runShortcut } from './commands.ts';
import { showFeatures, windowCommands } from './features.ts';
import { keepPlace } from './keepPlace.ts';
import { levelTabs } from './levelTabs.ts';
import { menuBar, shownMenu } from './menuBar.ts';
import { menuGroups } from './menus.ts';
import { fillPanel } from './panel.ts';
import { toolBar } from './toolBar.ts';
import { bindPinch, followZoom } from './zoom.ts';

/** Builds the window of the full game around its board, and adds the features. Disposing the board closes it. */
export function openGameWindow(root: HTMLElement, session: Session, notices: Notices, locale: Locale): GameWindow {
  const panel = div('panel');
  const board = new BoardView(session.model, locale, { panel });
  const { grid, signal } = board;
  const stage = div('stage', board.element);
  const footer = div('footer', notices.element);
  const focusTarget = () => stage.querySelector<HTMLElement>('.cover button') ?? grid.buttonAt(grid.cursor);
  const ui: GameWindow = {
    locale,
    board,
    notices,
    footer,
    signal,
    focusBoard: () => focusTarget().focus({ preventScroll: true }),
    watch: (field, show) => signal.addEventListener('abort', watch(session, field, show)),
  };
  const commands = windowCommands(ui, session);
  const menus = menuBar(ui, (name) => menuGroups(name, commands, session, locale));

  function onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || shownMenu() || document.querySelector('dialog[open]')) return;
    const isForBoard = event.key.startsWith('Arrow') && !(event.target as Element).closest?.('form');
    if (event.key === 'Escape') session.coach.dismiss();
    else if (isForBoard) ui.focusBoard();
    else runShortcut(event, commands);
  }

  /** A dialog gives the focus back to what had it, which may have been in an earlier window. */
  function onDialogClosed(): void {
    if (document.activeElement === document.body) ui.focusBoard();
  }

  notices.dismissLabel = locale.window.close;
  notices.onFocusLost = ui.focusBoard;
  document.title = locale.window.title;
  document.addEventListener('keydown', onKey, { signal });
  document.addEventListener('close', onDialogClosed, { capture: true, signal });
  stage.addEventListener('contextmenu', (event) => event.preventDefault());
  const onPressing = fillPanel(ui, session, commands, panel);
  bindGameInput(board, { actions: session.actions, getOptions: () => session.getState().options, onPressing });
  speakMoves(board);
  addScrollCues(grid.element, signal);
  ui.watch('revision', () => notices.hideTransient());

  const tools = toolBar(ui, commands, session.commands.flagMode);
  root.replaceChildren(titleBar(ui, session, menus), levelTabs(ui, commands), stage, tools, footer);
  bindPinch(ui, session, stage);
  followZoom(ui);
  keepPlace(ui);
  concealBoard(ui, session);
  showFeatures(ui, session);
  // A finger has no use for the keyboard's cursor.
  const cursor = matchMedia('(pointer: coarse)').matches ? { focusVisible: false } : {};
  if (!document.querySelector('dialog[open]')) focusTarget().focus({ preventScroll: true, ...cursor });
  return ui;
}

function titleBar({ locale, watch }: GameWindow, { model, getState }: Session, menus: HTMLElement): HTMLElement {
  const subtitle = element('p');
  function update(): void {
    const { kind, ranked, origin } = getState();
    setText(subtitle, gameName({ ...model, kind, ranked, ...contestOf(origin) }, locale));
  }
  for (const field of ['origin', 'kind', 'ranked'] as const) watch(field, update);
  const title = element('h1', {}, locale.window.title);
  return element('header', { class: 'title-bar' }, icon('mine'), title, menus, subtitle);
}

/** Hides the cells of a board that is paused or waiting, and gives a paused one its cover. */
function concealBoard({ board: { grid }, locale, watch, focusBoard }: GameWindow, session: Session): void {
  const resume = textButton(locale.window.resume, () => session.setPaused(false), { primary: true });
  const cover = div('cover sunken', paragraph(locale.window.paused), resume);
  function update(): void {
    const { paused, waiting } = session.getState();
    grid.element.classList.toggle('concealed', paused || waiting);
    if (paused === cover.isConnected) return;
    if (paused) grid.element.after(cover);
    else cover.remove();
    focusBoard();
  }
  watch('paused', update);
  watch('waiting', update);
}
