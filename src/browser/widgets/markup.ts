/** Small pieces of markup that many views use. */

import { element } from '../../view/dom.ts';
import { type IconName, icon } from './art.ts';

export function div(className: string, ...content: (Node | string)[]): HTMLElement {
  return element('div', { class: className }, ...content);
}

export function paragraph(text: Node | string): HTMLElement {
  return element('p', {}, text);
}

export function note(text: string): HTMLElement {
  return element('p', { class: 'note' }, text);
}

/** A part of a page, under its heading. */
export function card(title: string, ...content: (Node | string)[]): HTMLElement {
  return element('section', { class: 'card' }, element('h2', { tabindex: -1 }, title), ...content);
}

/** What stands where there is nothing to show yet, or it could not be shown: why, and what to do about it. */
export function emptyState(picture: IconName, title: string, text: string, ...buttons: Node[]): HTMLElement {
  return div('card empty', icon(picture), element('h2', {}, title), paragraph(text), buttonRow(...buttons));
}

/** Its first row is its headings. The columns after the first are numbers. */
export function numberTable([headings, ...rows]: (string | Node)[][]): HTMLElement {
  const made = table(headings, rows);
  made.className = 'numbers';
  return made;
}

export function details(summary: string, content: Node[], { open = false } = {}): HTMLElement {
  return element('details', { open }, element('summary', {}, summary), ...content);
}

/** A word of jargon. A click, a tap or Enter shows what it means, in a popover. */
function term(word: string, meaning: string): HTMLElement {
  const button = element('button', { type: 'button', class: 'term', title: meaning }, word);
  const popover = element('span', { class: 'meaning', popover: true }, meaning);
  button.popoverTargetElement = popover;
  // Tab alone would leave it open, over whatever has the focus next.
  button.addEventListener('keydown', ({ key }) => {
    if (key === 'Tab') popover.togglePopover(false);
  });
  return element('span', {}, button, popover);
}

/** Captions, each over its number. One that has a meaning explains itself. */
export function figureList(figures: [caption: string, value: string, meaning?: string][]): HTMLElement {
  const items = figures.map(([caption, value, meaning]) =>
    element('div', {}, element('dt', {}, meaning ? term(caption, meaning) : caption), element('dd', {}, value)),
  );
  return element('dl', { class: 'figures' }, ...items);
}

export function table(headings: (string | Node)[], rows: (string | Node)[][]): HTMLElement {
  const line = (tag: 'th' | 'td', cells: (string | Node)[]): HTMLElement =>
    element('tr', {}, ...cells.map((cell) => element(cell === '' ? 'td' : tag, {}, cell)));
  const head = headings.length > 0 ? [element('thead', {}, line('th', headings))] : [];
  return element('table', {}, ...head, element('tbody', {}, ...rows.map((cells) => line('td', cells))));
}

export function buttonRow(...buttons: Node[]): HTMLElement {
  return div('buttons', ...buttons);
}
