import type { Language } from '../../i18n/language.ts';
import { PAGES, PAGES_LABEL } from '../../i18n/pages.ts';
import { element } from '../../view/dom.ts';

/** Links to every page, for `nav.css` to style. A page in a subfolder gives the way up to the site, such as `../`. */
export function pageNav(current: keyof typeof PAGES, language: Language, toSite = ''): HTMLElement {
  const links = Object.entries(PAGES).map(([address, names]) =>
    element('a', { href: toSite + address, 'aria-current': address === current && 'page' }, names[language]),
  );
  return element('nav', { class: 'pages', 'aria-label': PAGES_LABEL[language] }, ...links);
}
