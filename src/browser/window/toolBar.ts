import type { Command } from '../../session/commands.ts';
import { element } from '../../view/dom.ts';
import type { GameWindow } from '../GameWindow.ts';
import { type IconName, icon } from '../widgets/art.ts';
import type { WindowCommands } from './commands.ts';
import { runIfEnabled } from './commands.ts';

const TOOLS = ['hint', 'pause', 'newGame', 'smaller', 'larger'] as const;

/** Dig or flag, and the commands that are wanted in mid-game. On a phone they stand within the thumb's reach. */
export function toolBar({ locale, watch }: GameWindow, commands: WindowCommands, flagMode: Command): HTMLElement {
  const wording = locale.window;
  const face = (name: IconName, label: string) => element('span', {}, icon(name), element('small', {}, label));

  const tools = TOOLS.map((name) => {
    const command = commands[name];
    const label = locale.commands[name];
    const button = element('button', { type: 'button', 'data-tool': name, title: label }, face(name, label));
    let pointerType = '';
    // Safari calls every click a mouse's.
    button.addEventListener('pointerdown', (event) => {
      pointerType = event.pointerType;
    });
    button.addEventListener('click', () => {
      if (pointerType === 'touch' && command.onTap && !command.refusal?.()) command.onTap();
      else runIfEnabled(command);
    });
    const showEnabled = (): void => button.setAttribute('aria-disabled', String(Boolean(command.refusal?.())));
    for (const field of ['status', 'paused', 'waiting'] as const) watch(field, showEnabled);
    return button;
  });

  const attributes = {
    type: 'button',
    'data-tool': 'mode',
    'aria-label': `${wording.flagMode}: ${wording.dig} / ${wording.flag}`,
  };
  const mode = element('button', attributes, face('dig', wording.dig), ' ', face('flag', wording.flag));
  mode.addEventListener('click', () => flagMode.run());
  watch('options', () => mode.setAttribute('aria-pressed', String(flagMode.isChecked?.())));
  return element('div', { class: 'tools' }, mode, ...tools);
}
