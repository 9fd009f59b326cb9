import { element } from '../../view/dom.ts';
import { type IconName, icon } from './art.ts';
import type { GameWindow } from './GameWindow.ts';
import type { Menus, ToolName } from './menus.ts';
import { runIfEnabled } from './shortcuts.ts';

const TOOLS: ToolName[] = ['hint', 'pause', 'newGame', 'smaller', 'larger'];

/** Dig or flag, and the commands that are wanted in mid-game. On a phone they stand within the thumb's reach. */
export function toolBar({ session, wording, notices, watch }: GameWindow, items: Menus['items']): HTMLElement {
  const { getState, setOptions } = session;
  const face = (name: IconName, label: string) => element('span', {}, icon(name), element('small', {}, label));

  /** A thumb can slip, and a hint cannot be taken back. */
  function askForHint(): void {
    const run = (): void => {
      notices.hide('ask');
      runIfEnabled(items.hint);
    };
    notices.show('ask', { text: wording.hintCosts, choices: [{ label: wording.hintAnyway, run }] });
  }

  const tools = TOOLS.map((name) => {
    const item = items[name];
    const button = element('button', { type: 'button', 'data-tool': name, title: item.label }, face(name, item.label));
    let pointerType = '';
    // Safari calls every click a mouse's.
    button.addEventListener('pointerdown', (event) => ({ pointerType } = event));
    button.addEventListener('click', () => {
      const costs = name === 'hint' && pointerType === 'touch' && getState().ranked && item.isEnabled?.();
      if (costs) askForHint();
      else runIfEnabled(item);
    });
    for (const field of ['status', 'paused'] as const)
      watch(field, () => (button.ariaDisabled = String(item.isEnabled?.() === false)));
    return button;
  });

  watch('paused', () => notices.hide('ask'));
  const attributes = {
    type: 'button',
    'data-tool': 'mode',
    'aria-label': `${wording.flagMode}: ${wording.dig} / ${wording.flag}`,
  };
  const mode = element('button', attributes, face('dig', wording.dig), ' ', face('flag', wording.flag));
  mode.addEventListener('click', () => setOptions({ flagMode: !getState().options.flagMode }));
  watch('options', ({ flagMode }) => (mode.ariaPressed = String(flagMode)));
  return element('div', { class: 'tools' }, mode, ...tools);
}
