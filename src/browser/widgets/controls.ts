import type { Published } from '../../session/parts/Publisher.ts';
import { element } from '../../view/dom.ts';
import { type IconName, icon } from './art.ts';

export function textButton(label: string, onClick: () => void, { primary = false } = {}): HTMLButtonElement {
  const button = element('button', { type: 'button', class: primary ? 'button primary' : 'button' }, label);
  button.addEventListener('click', () => onClick());
  return button;
}

export function iconButton(name: IconName, label: string, onClick: () => void): HTMLButtonElement {
  const button = element('button', { type: 'button', class: 'tool', 'aria-label': label, title: label }, icon(name));
  button.addEventListener('click', () => onClick());
  return button;
}

/** A caption over a lit number. */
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
