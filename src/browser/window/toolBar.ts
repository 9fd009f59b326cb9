import { element } from '../../view/dom.ts';
import { type IconName, icon } from '../widgets/art.ts';
import type { GameWindow } from '../widgets/GameWindow.ts';
import type { WindowCommands } from './commands.ts';
import { runIfEnabled } from './commands.ts';

const TOOLS = ['hint', 'pause', 'newGame', 'smaller', 'larger'] as const;

/** Dig or flag, and the commands that are wanted in mid-game. On a phone they stand within the thumb's reach. */
export function toolBar({ session, wording, notices, watch }: GameWindow, commands: WindowCommands): HTMLElement {
  const { getState, setOptions } = session;
  const face = (name: IconName, label: string) => element('span', {}, icon(name), element('small', {}, label));

  /** A thumb can slip, and a hint cannot be taken back. */
  function askForHint(): void {
    const run = (): void => {
      notices.hide('ask');
      runIfEnabled(commands.hint);
    };
    notices.show('ask', { text: wording.hintCosts, choices: [{ label: wording.hintAnyway, run }] });
  }

  const tools = TOOLS.map((name) => {
    const [command, label] = [commands[name], wording.tools[name]];
    const button = element('button', { type: 'button', 'data-tool': name, title: label }, face(name, label));
    let pointerType = '';
    // Safari calls every click a mouse's.
    button.addEventListener('pointerdown', (event) => ({ pointerType } = event));
    button.addEventListener('click', () => {
      const costs = name === 'hint' && pointerType === 'touch' && getState().ranked && command.isEnabled?.();
      if (costs) askForHint();
      else runIfEnabled(command);
    });
    for (const field of ['status', 'paused'] as const)
      watch(field, () => (button.ariaDisabled = String(command.isEnabled?.() === false)));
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
