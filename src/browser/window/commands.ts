import type { Locale } from '../../i18n/locale.ts';
import type { Command } from '../../session/commands.ts';
import { letterOf } from '../../view/dom.ts';

/** A command as the window offers it. Its label is `locale.commands[name]`. */
export interface WindowCommand extends Command {
  /** The first is shown in the menu. Letters are in upper case, as in `N`, `F2` and `Ctrl+O`. */
  readonly keys?: readonly string[];
  /** Called in place of `run` for a tap on the tool bar, which may be accidental. */
  onTap?(): void;
}

export type WindowCommandName = keyof Locale['commands'];
export type WindowCommands = Record<WindowCommandName, WindowCommand>;

/** Runs the command that a key press names, if any. */
export function runShortcut(event: KeyboardEvent, commands: WindowCommands): void {
  const isTyping = event.target instanceof Element && event.target.closest('input, select, textarea');
  if (isTyping || event.repeat || event.altKey) return;
  const name = nameOf(event);
  const command = Object.values(commands).find(({ keys }) => keys?.includes(name));
  if (!command) return;
  event.preventDefault();
  if (!command.refusal?.()) command.run();
}

function nameOf({ key, code, ctrlKey, metaKey }: KeyboardEvent): string {
  const letter = letterOf({ key, code, ctrlKey: false, metaKey: false, altKey: false });
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${letter?.toUpperCase() ?? key}`;
}
