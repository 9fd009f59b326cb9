import type { Options } from '../../session/parts/options.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';
import { checkbox } from './controls.ts';

export type OptionsSession = Pick<Session, 'getState' | 'setOptions'>;
type SwitchName = { [Name in keyof Options]-?: Options[Name] extends boolean ? Name : never }[keyof Options];

export function optionSwitch(
  { getState, setOptions }: OptionsSession,
  name: SwitchName,
  label: string,
  note?: string,
): HTMLElement {
  return checkbox(label, getState().options[name], (checked) => setOptions({ [name]: checked }), note);
}

/** A row of radio buttons, one for each label. */
export function optionChoice<Value extends string>(
  legend: string,
  labels: Record<Value, string>,
  current: NoInfer<Value>,
  choose: (value: Value) => void,
): HTMLElement {
  const radios = (Object.keys(labels) as Value[]).map((value) => {
    const radio = element('input', { type: 'radio', name: legend, checked: value === current });
    radio.addEventListener('change', () => choose(value));
    return element('label', { class: 'check' }, radio, labels[value]);
  });
  return element('fieldset', {}, element('legend', {}, legend), ...radios);
}
