import type { Published } from '../../session/parts/Publisher.ts';
import { element } from '../../view/dom.ts';
import { type IconName, icon } from './art.ts';

type Attributes = Parameters<typeof element>[1];

export function button(
  attributes: Attributes,
  onClick: (event: MouseEvent) => void,
  ...content: (Node | string)[]
): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, ...content);
  made.addEventListener('click', onClick);
  return made;
}

export function textButton(label: string, onClick: () => void, { primary = false } = {}): HTMLButtonElement {
  return button({ class: primary ? 'button primary' : 'button' }, () => onClick(), label);
}

export function iconButton(name: IconName, label: string, onClick: () => void): HTMLButtonElement {
  return button({ class: 'tool', 'aria-label': label, title: label }, () => onClick(), icon(name));
}

/** A link to another page, at an address such as `train/book`. It can look like a button. */
export function link(address: string, label: Node | string, look?: 'button' | 'button primary'): HTMLAnchorElement {
  return element('a', { href: `#${address}`, class: look }, label);
}

export function checkbox(
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
  note?: string,
): HTMLElement {
  const box = input({ type: 'checkbox', checked }, () => onChange(box.checked));
  return element(
    'label',
    { class: 'check' },
    box,
    element('span', {}, label, note ? element('small', {}, ` ${note}`) : ''),
  );
}

/** A drop-down list. `selected` and `onChange` go by an option's index. */
export function select(labels: readonly string[], selected: number, onChange: (index: number) => void): HTMLElement {
  const options = labels.map((label, index) => element('option', { selected: index === selected }, label));
  const list = element('select', {}, ...options);
  list.addEventListener('change', () => onChange(list.selectedIndex));
  return list;
}

export function input(attributes: Attributes, onChange: (changed: HTMLInputElement) => void): HTMLInputElement {
  const made = element('input', attributes);
  made.addEventListener('change', () => onChange(made));
  return made;
}

export function labelled(caption: string, control: HTMLElement): HTMLElement {
  return element('label', { class: 'field' }, element('span', {}, caption), control);
}

/** A caption over a number. */
export function readout(caption: string, name: string): { element: HTMLElement; value: HTMLElement } {
  const value = element('b');
  return { element: element('p', { class: `readout ${name}` }, element('span', {}, caption), value), value };
}

/** Shows one field of a state now, and whenever that field changes. Returns the function that stops it. */
export function watch<State, Field extends keyof State>(
  { subscribe, getState }: Omit<Published<State>, 'model'>,
  field: Field,
  show: (value: State[Field]) => unknown,
): () => void {
  let shown = getState()[field];
  const unsubscribe = subscribe(() => {
    const before = shown;
    shown = getState()[field];
    if (shown !== before) show(shown);
  });
  show(shown);
  return unsubscribe;
}
