import { followGame } from '../../features/saving/browser.ts';
import { contestOf } from '../../history/origin.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { uprightView } from '../board/BoardView.ts';
import { SpokenView } from '../board/SpokenView.ts';
import { gameInput } from '../input/gameInput.ts';
import { icon } from '../widgets/art.ts';
import { gameName } from '../widgets/boardName.ts';
import { iconButton, textButton } from '../widgets/controls.ts';
import { type GameWindow, type Locale, onDemand, watch } from '../widgets/GameWindow.ts';
import type { Notices } from '../widgets/Notices.ts';
import { createCommands, runShortcut } from './commands.ts';
import { GamePanel } from './GamePanel.ts';
import { keepPlace } from './keepPlace.ts';
import { levelTabs } from './levelTabs.ts';
import { MenuBar } from './MenuBar.ts';
import { toolBar } from './toolBar.ts';
import { followZoom } from './zoom.ts';

/** Builds the window around the same MinesweeperView that the classic page has. */
export function openGameWindow(
  root: HTMLElement,
  session: Session,
  notices: Notices,
  locale: Locale,
): { ui: GameWindow; close(): void } {
  const { model, actions } = session;
  const { wording, board } = locale;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const stage = element('div', { class: 'stage' });
  const footer = element('div', { class: 'footer' }, notices.element);
  const panel = new GamePanel(session, wording, board, () => commands.custom.run());
  const view = uprightView(model, actions, stage, {
    wording: board,
    bindInput: gameInput(session, (pressing) => panel.setPressing(pressing)),
    createPanel: () => panel,
  });
  const { grid } = view;
  const spoken = new SpokenView(model, grid, wording, board);
  const stops = [session.subscribe(() => panel.sync()), () => view.dispose(), spoken.dispose];
  const focusBoard = (options?: FocusOptions): void =>
    (stage.querySelector<HTMLElement>('.cover button') ?? grid.buttonAt(grid.cursor)).focus({
      preventScroll: true,
      ...options,
    });
  const ui: GameWindow = {
    session,
    ...locale,
    grid,
    notices,
    footer,
    signal,
    focusBoard: () => focusBoard(),
    // A part may still have been loading when the window closed.
    watch: (field, show) => signal.aborted || stops.push(watch(session, field, show)),
  };

  const commands = createCommands(ui, () => menuBar.focus());
  const menuBar = new MenuBar(ui, commands);
  const onKey = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || menuBar.isOpen || document.querySelector('dialog[open]')) return;
    const isForBoard = event.key.startsWith('Arrow') && !(event.target as Element).closest?.('form');
    if (event.key === 'Escape') session.coach.dismiss();
    else if (isForBoard) focusBoard();
    else runShortcut(event, commands);
  };

  Object.assign(notices, { dismissLabel: wording.close, onFocusLost: ui.focusBoard });
  document.title = wording.title;
  document.addEventListener('keydown', onKey, { signal });
  // A dialog gives the focus back to what had it, which may have been in an earlier window.
  document.addEventListener('close', () => document.activeElement === document.body && focusBoard(), {
    capture: true,
    signal,
  });
  // Safari 18.0 on iOS does not close a popover at a tap outside it.
  root.addEventListener('pointerup', ({ target }) => menuBar.element.contains(target as Node) || menuBar.close(), {
    signal,
  });
  stage.addEventListener('contextmenu', (event) => event.preventDefault());
  root.replaceChildren(titleBar(ui, menuBar.element), levelTabs(ui, commands), stage, toolBar(ui, commands), footer);
  const loadPinch = () => onDemand(ui, import('./zoom.ts'), (part) => part.bindPinch(ui, stage));
  root.addEventListener('touchstart', loadPinch, { once: true, passive: true, signal });
  followZoom(ui);
  keepPlace(ui);
  coverWhilePaused(ui);
  offerTutorial(ui, commands.tutorial.run);
  followGame(ui, commands.previous.run);
  // A finger has no use for the keyboard's cursor.
  if (!document.querySelector('dialog[open]'))
    focusBoard(matchMedia('(pointer: coarse)').matches ? { focusVisible: false } : {});

  return {
    ui,
    close() {
      lifetime.abort();
      for (const stop of stops) stop();
    },
  };
}

function titleBar({ session, wording, watch }: GameWindow, menus: HTMLElement): HTMLElement {
  const subtitle = element('p');
  function update(): void {
    const { kind, ranked, origin } = session.getState();
    setText(subtitle, gameName({ ...session.model, kind, ranked, ...contestOf(origin) }, wording));
  }
  for (const field of ['origin', 'kind', 'ranked'] as const) watch(field, update);
  return element('header', { class: 'title-bar' }, icon('mine'), element('h1', {}, wording.title), menus, subtitle);
}

function offerTutorial({ session, wording, footer, watch, focusBoard }: GameWindow, openTutorial: () => void): void {
  const retire = (): void => session.setOptions({ offersTutorial: false });
  const choices = [
    textButton(wording.tools.tutorial, openTutorial, { primary: true }),
    iconButton('close', wording.close, retire),
  ];
  const text = element('p', { class: 'text' }, wording.welcome);
  const offer = element('div', { class: 'notice welcome' }, text, element('div', { class: 'choices' }, ...choices));
  footer.append(offer);
  // First, so that a dialog has somewhere to give the focus back to.
  offer.addEventListener('click', focusBoard, { capture: true });
  watch('options', ({ offersTutorial }) => (offer.hidden = !offersTutorial));
  watch('result', (result) => result?.outcome === 'won' && retire());
}

function coverWhilePaused({ session, grid, wording, watch, focusBoard }: GameWindow): void {
  const resume = textButton(wording.resume, () => session.setPaused(false), { primary: true });
  const cover = element('div', { class: 'cover sunken' }, element('p', {}, wording.paused), resume);
  const update = (isPaused: boolean): void => {
    if (isPaused === Boolean(cover.parentNode)) return;
    grid.element.classList.toggle('concealed', isPaused || session.getState().waiting);
    if (isPaused) grid.element.after(cover);
    else cover.remove();
    focusBoard();
  };
  watch('paused', update);
  // The cover with its Start is a part of its own, and may come a moment later.
  watch('waiting', (isWaiting) => grid.element.classList.toggle('concealed', isWaiting || session.getState().paused));
}
