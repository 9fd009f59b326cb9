import { numbersIn } from '../../i18n/numbers.ts';
import { LONG_PRESS, type Options } from '../../storage/options.ts';
import { element, setText } from '../../view/dom.ts';
import type { GameWindow } from '../window/GameWindow.ts';
import { dialogWording, openDialog } from './dialog.ts';

/** The skin, the theme, sound, vibration and the long press. Each takes effect at once, behind the dialog. */
export async function openLook(ui: GameWindow): Promise<void> {
  const { look: wording, secondsUnit, themes } = await dialogWording(ui);
  const { setOptions, getState } = ui.session;
  const { options } = getState();

  function choice(name: 'skin' | 'theme', labels: Record<string, string>): HTMLElement {
    const radios = Object.entries(labels).map(([value, label]) => {
      const input = element('input', { type: 'radio', name, checked: options[name] === value });
      input.addEventListener('change', () => setOptions({ [name]: value } as Partial<Options>));
      return element('label', {}, input, label);
    });
    return element('fieldset', {}, element('legend', {}, wording[name]), ...radios);
  }

  function toggle(name: 'sound' | 'vibration'): HTMLElement {
    const input = element('input', { type: 'checkbox', checked: options[name] });
    input.addEventListener('change', () => setOptions({ [name]: input.checked }));
    return element('label', {}, input, wording[name]);
  }

  const slider = element('input', { type: 'range', ...LONG_PRESS, step: 50, value: options.longPress });
  const length = element('b', { 'aria-hidden': 'true' });
  function showLength(): void {
    slider.ariaValueText = `${numbersIn(ui.language).number(slider.valueAsNumber / 1000, 2)} ${secondsUnit}`;
    setText(length, slider.ariaValueText);
  }
  slider.addEventListener('input', showLength);
  slider.addEventListener('change', () => setOptions({ longPress: slider.valueAsNumber }));
  showLength();

  const choices = [choice('skin', wording.skins), choice('theme', themes)];
  const longPress = element('label', {}, wording.longPress, length, slider);
  openDialog(ui, 'look', wording.title, ...choices, toggle('sound'), toggle('vibration'), longPress);
}
