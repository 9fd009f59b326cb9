import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';

/** The site's pages. classic.html repeats this list, since it loads nothing but the four classes. */
export const PAGES = {
  game: './',
  classic: './classic.html',
  lab: './lab.html',
  learn: './learn.html',
  cascade: './cascade.html',
};

/** Links to every page, for `nav.css` to style. A page in a subfolder gives the way up to the site, such as `../`. */
export function pageNav(current: keyof typeof PAGES, { nav }: Pick<Locale, 'nav'>, toSite = ''): HTMLElement {
  const links = Object.entries(PAGES).map(([name, address]) =>
    element('a', { href: toSite + address, 'aria-current': name === current && 'page' }, nav[name as typeof current]),
  );
  return element('nav', { class: 'pages', 'aria-label': nav.label }, ...links);
}
