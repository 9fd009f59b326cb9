import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';
import { BoardView } from '../board/BoardView.ts';
import type { GameWindow } from '../GameWindow.ts';
import { icon } from '../widgets/art.ts';
import { watch } from '../widgets/controls.ts';
import { div } from '../widgets/markup.ts';
import type { Notices } from '../widgets/Notices.ts';
import { runShortcut } from './commands.ts';
import { routesOf, showFeatures, windowCommands } from './features.ts';
import { keepPlace } from './keepPlace.ts';
import { menuBar, shownMenu } from './menuBar.ts';
import { menuGroups } from './menus.ts';
import { keepInSight, playPlace } from './playPlace.ts';
import { type MainPlace, PLACES, startRouter } from './router.ts';

/** Builds the window of the full game: the bar of places and menus, Play, and the features. Disposing the board closes it. */
export function openGameWindow(root: HTMLElement, session: Session, notices: Notices, locale: Locale): GameWindow {
  const panel = div('panel');
  const board = new BoardView(session.model, locale, { panel });
  const { grid, signal } = board;
  const focusTarget = () => board.element.querySelector<HTMLElement>('.cover button') ?? grid.buttonAt(grid.cursor);
  const ui: GameWindow = {
    locale,
    board,
    notices,
    footer: div('footer', notices.element),
    signal,
    focusBoard: () => focusTarget().focus({ preventScroll: true }),
    keepInSight: (cells) => keepInSight(ui, cells),
    go: (...address) => go(...address),
    watch: (field, show) => signal.addEventListener('abort', watch(session, field, show)),
  };
  const commands = windowCommands(ui, session);
  const play = playPlace(ui, session, commands, panel);
  const main = element('main', {}, play);
  const links = PLACES.map((place) =>
    element('a', { href: `#${place}` }, icon(place), element('span', {}, locale.places[place])),
  );
  const noticesHome = document.createComment('');
  /** Escape leads up from a page, or back to the game if the page was opened from there. */
  let wayBack = 'play';

  function onShow(place: MainPlace, page?: HTMLElement): void {
    for (const [index, link] of links.entries()) link.ariaCurrent = PLACES[index] === place ? 'page' : null;
    wayBack = play.isConnected || !page?.querySelector('[rel=up]') ? 'play' : place;
    if (page && play.isConnected) {
      boardPlace.save();
      notices.hideTransient();
      notices.element.replaceWith(noticesHome);
      // A ranked game then waits until the player is ready, and does not start its clock as they come back.
      if (session.getState().ranked) session.setPaused(true);
    }
    if (page) main.replaceChildren(page, notices.element);
    else if (!play.isConnected) {
      noticesHome.replaceWith(notices.element);
      main.replaceChildren(play);
      boardPlace.restore();
    }
    followCover();
    // A finger has no use for the keyboard's cursor.
    const cursor = matchMedia('(pointer: coarse)').matches ? { focusVisible: false } : {};
    if (!page && !document.activeElement?.closest('form')) focusTarget().focus({ preventScroll: true, ...cursor });
  }

  function followCover(): void {
    session.setCovered(!play.isConnected || document.querySelector('dialog[open]') !== null);
  }

  function onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || shownMenu() || document.querySelector('dialog[open], :popover-open')) return;
    const isInField = (event.target as Element).closest?.('form, input, select, textarea');
    if (event.key === 'Escape') {
      notices.hideTransient();
      if (play.isConnected) session.coach.dismiss();
      else if (!isInField) go(wayBack);
    } else if (event.key.startsWith('Arrow') && !isInField && play.isConnected) ui.focusBoard();
    else runShortcut(event, commands, play.isConnected);
  }

  /** A dialog gives the focus back to what had it, which may have been in an earlier window. */
  function onDialogClosed(): void {
    if (document.activeElement === document.body) ui.focusBoard();
  }

  notices.dismissLabel = locale.window.close;
  notices.onFocusLost = () =>
    play.isConnected ? ui.focusBoard() : main.querySelector('h1')?.focus({ preventScroll: true });
  document.addEventListener('keydown', onKey, { signal });
  document.addEventListener('close', onDialogClosed, { capture: true, signal });
  const dialogs = new MutationObserver(followCover);
  dialogs.observe(document.body, { childList: true });
  signal.addEventListener('abort', () => dialogs.disconnect());
  ui.watch('revision', () => notices.hideTransient());

  const brand = element('p', { class: 'brand' }, icon('mine'), locale.window.title);
  const nav = element('nav', { class: 'places', 'aria-label': locale.places.label }, ...links);
  const menus = menuBar(ui, (name) => menuGroups(name, commands, session, locale));
  root.replaceChildren(element('header', { class: 'app-bar' }, brand, nav, menus), main);
  const boardPlace = keepPlace(ui);
  const go = startRouter({ locale, signal, routes: routesOf(ui, session, commands), onShow });
  showFeatures(ui, session);
  return ui;
}
