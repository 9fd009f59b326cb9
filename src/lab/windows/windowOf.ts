import { element } from '../../view/dom.ts';

/** A window with a title bar. The tools stand at the bar's right. */
export function windowOf(name: string, title: string, tools: Node[], ...content: Node[]): HTMLElement {
  const bar = element('div', { class: 'title-bar' }, element('h2', {}, title), ...tools);
  return element('section', { class: `window ${name}`, 'aria-label': title }, bar, ...content);
}
