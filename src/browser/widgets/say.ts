/**
 * What a page tells a screen reader, through one live region of plain text; a board has its own. Where a live region
 * holds elements, Orca reads them in any order, some twice, and the buttons too.
 */

import { element, setSpokenText } from '../../view/dom.ts';

const region = element('p', { class: 'ms-spoken speech', 'aria-live': 'polite' });
const waiting = new Set<string>();
document.body.append(region);

/** All that one event gives rise to is said together, in order. */
export function say(...parts: (Node | string)[]): void {
  for (const part of parts) {
    const text = (typeof part === 'string' ? part : String(part.textContent)).trim();
    // Without a full stop, a heading would run into its text.
    if (text) waiting.add(/[\p{L}\p{N}]$/u.test(text) ? `${text}.` : text);
  }
  setTimeout(() => {
    if (waiting.size > 0) setSpokenText(region, [...waiting].join(' '));
    waiting.clear();
  });
}

/** In place of `aria-live`: says each heading and paragraph that comes into the container, unless its text was there. */
export function sayChanges(container: HTMLElement, isMuted = (): boolean => false): void {
  let before: string[] = [];
  function onChange(): void {
    // An alert is read in any case.
    const blocks = [...container.querySelectorAll('h2, p:not([role=alert])')];
    const texts = blocks.filter((block) => block.getClientRects().length > 0).map((block) => String(block.textContent));
    if (!isMuted()) say(...texts.filter((text) => !before.includes(text)));
    before = texts;
  }
  new MutationObserver(onChange).observe(container, { childList: true, subtree: true });
}
