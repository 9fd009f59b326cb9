import { SettingsError } from '../model/settings.ts';
import { element } from './dom.ts';

interface SpinboxFormParts<Field extends string> {
  readonly labels: Record<Field, string>;
  readonly ranges: Record<Field, { min: number; max?: number }>;
  readonly submitLabel: string;
  /** May throw a SettingsError, which the form then shows. */
  onSubmit(): void;
  explain(error: SettingsError<Field>): string;
}

/** Labelled spinboxes and a button. It checks nothing: which numbers are allowed is a rule, so the model decides. */
export class SpinboxForm<Field extends string> {
  readonly element = element('form', { class: 'ms-settings', novalidate: true });
  readonly #inputs = {} as Record<Field, HTMLInputElement>;
  readonly #refusal = element('p', { class: 'refusal', role: 'alert' });

  constructor(parts: SpinboxFormParts<Field>) {
    for (const name of Object.keys(parts.labels) as Field[]) {
      this.#inputs[name] = element('input', { type: 'number', name, ...parts.ranges[name] });
      this.element.append(element('label', {}, parts.labels[name], this.#inputs[name]));
    }
    this.element.append(element('button', { type: 'submit' }, parts.submitLabel), this.#refusal);
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#submit(parts);
    });
  }

  /** The number in a box: undefined when it is blank, and NaN when it holds something else. */
  read(name: Field): number | undefined {
    const { value, validity } = this.#inputs[name];
    if (validity.badInput) return Number.NaN;
    return value === '' ? undefined : Number(value);
  }

  write(values: Record<Field, number>): void {
    this.#clearRefusal();
    for (const name of Object.keys(values) as Field[]) this.#inputs[name].value = String(values[name]);
  }

  #submit({ onSubmit, explain }: SpinboxFormParts<Field>): void {
    this.#clearRefusal();
    try {
      onSubmit();
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      const input = this.#inputs[error.field as Field];
      this.#refusal.textContent = explain(error);
      input.setAttribute('aria-invalid', 'true');
      input.focus();
    }
  }

  #clearRefusal(): void {
    this.#refusal.textContent = '';
    this.element.querySelector('[aria-invalid]')?.removeAttribute('aria-invalid');
  }
}
