/** Shows the page that the address names. A page's address begins with its place, as in `#train/drill/1-2`. */

import type { Locale } from '../../i18n/locale.ts';
import { element, setText } from '../../view/dom.ts';
import type { GameWindow, Page } from '../GameWindow.ts';
import { icon } from '../widgets/art.ts';
import { textButton } from '../widgets/controls.ts';
import { closeDialog } from '../widgets/dialog.ts';
import { div, emptyState } from '../widgets/markup.ts';
import { shownMenu } from './menuBar.ts';

export const PLACES = ['play', 'train', 'games', 'analyse'] as const;
export type MainPlace = (typeof PLACES)[number];

/** By address. Any other address is Play's, such as a link to a board. */
export type Routes = Record<string, { readonly title: string; open(page: Page): unknown }>;

/** What an entry of the browser's history keeps: what the page was given, and where the player left it. */
interface Visit {
  readonly state?: unknown;
  readonly scrollY?: number;
  readonly link?: { readonly href: string; readonly index: number };
}

interface RouterTools {
  readonly locale: Locale;
  readonly signal: AbortSignal;
  readonly routes: Routes;
  /** Puts a page into the window, or without one Play. */
  onShow(place: MainPlace, page?: HTMLElement): void;
}

/** Shows the present address, and each later one. Returns the function that goes to another. */
export function startRouter({ locale, signal, routes, onShow }: RouterTools): GameWindow['go'] {
  let shown: { hash: string; leave: AbortController } | undefined;
  const linksTo = (href: string): HTMLElement[] =>
    [...document.querySelectorAll<HTMLElement>('main a')].filter((link) => link.getAttribute('href') === href);

  function go(address: string, { state, replace = false }: { state?: unknown; replace?: boolean } = {}): void {
    const isThere = address === 'play' ? !routeOf(location.hash) : location.hash === `#${address}`;
    if (isThere && address === 'play') return;
    const href = document.activeElement?.getAttribute('href');
    const link = href ? { href, index: linksTo(href).indexOf(document.activeElement as HTMLElement) } : undefined;
    history.replaceState({ ...history.state, scrollY, link }, '');
    history[replace || isThere ? 'replaceState' : 'pushState']({ state }, '', `#${address}`);
    show();
  }

  function routeOf(hash: string): string | undefined {
    const [address] = hash.slice(1).split('?');
    const fitting = Object.keys(routes).filter((name) => `${address}/`.startsWith(`${name}/`));
    return fitting.sort((a, b) => b.length - a.length)[0];
  }

  function show(): void {
    closeDialog();
    shownMenu()?.hidePopover();
    shown?.leave.abort();
    shown = { hash: location.hash, leave: new AbortController() };
    const name = routeOf(location.hash);
    document.title = locale.window.title;
    if (name) void openPage(name, shown);
    else onShow('play');
  }

  async function openPage(name: string, visit: NonNullable<typeof shown>): Promise<void> {
    const left = visit.leave.signal;
    const [address, search] = location.hash.slice(1).split('?');
    const [place, inner] = name.split('/') as [MainPlace, string?];
    const { state, scrollY: top = 0, link }: Visit = history.state ?? {};
    const query = new URLSearchParams(search);
    const heading = element('h1', { tabindex: -1 });
    const body = element(
      'div',
      { class: 'page-body', 'aria-busy': 'true' },
      element('progress', { 'aria-label': locale.places.loading }),
    );
    const back = element(
      'a',
      { class: 'tool', href: `#${place}`, rel: 'up', 'aria-label': locale.places.backTo(locale.places[place]) },
      icon('left'),
    );
    const page: Page = {
      path: address.slice(name.length + 1),
      query,
      state,
      signal: left,
      actions: div('buttons'),
      show(...content) {
        body.replaceChildren(...content);
        body.ariaBusy = null;
      },
      setTitle(title) {
        setText(heading, title);
        if (!left.aborted) document.title = `${title} · ${locale.window.title}`;
      },
      remember(changes) {
        for (const [key, value] of Object.entries(changes))
          if (value === undefined) query.delete(key);
          else query.set(key, String(value));
        const hash = `#${address}${query.size > 0 ? '?' : ''}${query}`;
        if (left.aborted || hash === visit.hash) return;
        history.replaceState(history.state, '', hash);
        visit.hash = location.hash;
      },
      async keep(opening) {
        const viewer = await opening;
        if (left.aborted) viewer.close();
        left.throwIfAborted();
        left.addEventListener('abort', () => viewer.close());
        return viewer;
      },
      reload: show,
    };
    page.setTitle(routes[name].title);
    // Orca is silent about a heading that has nothing before it, when the page that had the focus has gone.
    const wayBack = element('p', { class: 'ms-spoken' }, `Esc: ${locale.places.backTo(locale.places.play)}`);
    const head = div('page-head', inner ? back : wayBack, heading, page.actions);
    // Orca's cursor leaves the heading for a new drop-down list, unless a plain block holds the two. Chromium shows
    // screen readers such a block only if it has an id.
    onShow(place, element('div', { id: 'page', class: `page ${inner ?? place}` }, head, body));
    scrollTo(0, 0);
    heading.focus({ preventScroll: true });
    try {
      await routes[name].open(page);
    } catch (error) {
      const again = textButton(locale.places.tryAgain, show, { primary: true });
      page.show(
        emptyState('mine', locale.places.failed, `${locale.places.failedNote} (${(error as Error).message})`, again),
      );
    }
    if (left.aborted || !(top || link)) return;
    scrollTo(0, top);
    if (link) linksTo(link.href)[link.index]?.focus({ preventScroll: true });
  }

  /** A link goes through `go`, so that the place that it was followed from is kept. */
  function onClick(event: MouseEvent): void {
    const link = (event.target as Element).closest<HTMLElement>('a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented) return;
    event.preventDefault();
    // Safari gives no focus to a link that is clicked.
    link.focus({ preventScroll: true });
    go(String(link.getAttribute('href')).slice(1));
  }

  history.scrollRestoration = 'manual';
  document.addEventListener('click', onClick, { signal });
  window.addEventListener('popstate', show, { signal });
  window.addEventListener('pagehide', () => history.replaceState({ ...history.state, scrollY }, ''), { signal });
  signal.addEventListener('abort', () => shown?.leave.abort());
  queueMicrotask(show);
  return go;
}
