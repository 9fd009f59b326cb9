/** The pieces that each kind of step is drawn with. */
import { marked } from 'marked';
import { element } from '../../view/dom.ts';
import { type CourseStep, STEPS } from '../steps.ts';

/** The HTML is not sanitized, so pass only the course's own Markdown, never a student's. */
export function renderMarkdown(markdown: string): DocumentFragment {
  const fragment = document.createRange().createContextualFragment(marked.parse(markdown, { async: false }));
  // A browser that translates the page would translate the names in the code too.
  for (const code of fragment.querySelectorAll('code')) code.setAttribute('translate', 'no');
  // On a phone, each cell of a table stands under its column's heading.
  for (const cell of fragment.querySelectorAll('td'))
    cell.dataset.heading = cell.closest('table')?.rows[0].cells[cell.cellIndex].textContent;
  return fragment;
}

export function codeText(text: string): HTMLElement {
  return element('code', { translate: 'no' }, text);
}

export function article({ label, text }: Pick<CourseStep, 'label' | 'text'>, ...more: Node[]): HTMLElement {
  const title = element('h2', { tabindex: -1 }, label);
  return element('article', { class: 'window', tabindex: 0 }, title, renderMarkdown(text), ...more);
}

export function pane(className: string, heading: string, controls: Node[], ...content: Node[]): HTMLElement {
  const titleBar = element('div', { class: 'title-bar' }, element('h2', {}, heading), ...controls);
  return element('section', { class: `window ${className}` }, titleBar, ...content);
}

export function nextLink(step: CourseStep): Node | string {
  const next = STEPS[STEPS.indexOf(step) + 1];
  return next ? element('a', { href: `#${next.id}` }, `On to ${next.label}`) : 'That was the last step.';
}
