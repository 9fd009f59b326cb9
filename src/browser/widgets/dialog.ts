import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';
import { iconButton } from './controls.ts';

/** A window above the game's. The browser keeps the focus inside it, and gives it back on Escape. */
export function openDialog(locale: Locale, name: string, title: string, ...content: Node[]): HTMLDialogElement {
  // A new dialog of a kind, such as the next round of drills, replaces the last.
  document.querySelector<HTMLDialogElement>(`dialog[class="window ${name}"]`)?.close();
  const close = iconButton('close', locale.window.close, () => dialog.close());
  const dialog = element(
    'dialog',
    { class: `window ${name}`, 'aria-label': title },
    element('div', { class: 'title-bar' }, element('h2', {}, title), close),
    element('div', { class: 'content', tabindex: 0, autofocus: true, role: 'group', 'aria-label': title }, ...content),
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Resolves when each dialog has closed, and has closed its viewer. */
export async function closeDialogs(): Promise<void> {
  for (const dialog of [...document.querySelectorAll('dialog')].reverse()) {
    if (!dialog.open) continue;
    dialog.close();
    await new Promise((closed) => dialog.addEventListener('close', closed));
  }
}

export function paragraphs(texts: readonly string[]): HTMLElement[] {
  return texts.map((text) => element('p', {}, text));
}

/** A word of jargon. A click, a tap or Enter shows what it means, and the browser puts that away again. */
export function term(word: string, meaning: string): HTMLElement {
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
  return element('div', { class: 'buttons' }, ...buttons);
}

/** Dates and times as the player's region writes them, if it has the window's language. */
export function dateFormat({ language }: Locale): Intl.DateTimeFormat {
  const region = navigator.languages.find((tag) => tag.startsWith(language));
  return new Intl.DateTimeFormat(region ?? language, { dateStyle: 'short', timeStyle: 'short' });
}
