import type { Command } from '../../session/commands.ts';
import { element } from '../../view/dom.ts';
import type { GameWindow } from '../GameWindow.ts';
import { type IconName, icon } from '../widgets/art.ts';
import { button } from '../widgets/controls.ts';
import { div } from '../widgets/markup.ts';
import type { WindowCommands } from './commands.ts';

const TOOLS = ['hint', 'pause', 'newGame', 'smaller', 'larger'] as const;

/** Dig or flag, and the commands that are wanted in mid-game. On a phone they stand within the thumb's reach. */
export function toolBar({ locale, watch }: GameWindow, commands: WindowCommands, flagMode: Command): HTMLElement {
  const wording = locale.window;
  const caption = (name: IconName, label: string) => element('span', {}, icon(name), element('small', {}, label));

  const tools = TOOLS.map((name) => {
    const command = commands[name];
    const label = locale.commands[name];
    let pointerType = '';
    function run(): void {
      if (command.refusal?.()) return;
      if (pointerType === 'touch' && command.onTap) command.onTap();
      else command.run();
    }
    const tool = button({ 'data-tool': name, title: label }, run, caption(name, label));
    // Safari gives every click the pointer type of a mouse.
    tool.addEventListener('pointerdown', (event) => {
      pointerType = event.pointerType;
    });
    const showEnabled = (): void => tool.setAttribute('aria-disabled', String(Boolean(command.refusal?.())));
    for (const field of ['status', 'paused', 'waiting'] as const) watch(field, showEnabled);
    return tool;
  });

  const attributes = { 'data-tool': 'mode', 'aria-label': `${wording.flagMode}: ${wording.dig} / ${wording.flag}` };
  const mode = button(attributes, flagMode.run, caption('dig', wording.dig), ' ', caption('flag', wording.flag));
  watch('options', () => mode.setAttribute('aria-pressed', String(flagMode.isChecked?.())));
  return div('tools', mode, ...tools);
}
