import type { Locale } from '../../i18n/locale.ts';
import type { Command } from '../../session/commands.ts';
import { letterOf } from '../../view/dom.ts';

/** A command as the window offers it. Its label is `locale.commands[name]`. */
export interface WindowCommand extends Command {
  /** The first is shown in the menu. Letters are in upper case, as in `N`, `F2` and `Ctrl+O`. */
  readonly keys?: readonly string[];
  /** Whether its keys work outside Play too. */
  readonly isGlobal?: boolean;
  /** Called in place of `run` for a tap on the tool bar, which may be accidental. */
  onTap?(): void;
}

export type WindowCommandName = keyof Locale['commands'];
export type WindowCommands = Record<WindowCommandName, WindowCommand>;

/** Runs the command that a key press names, if any. */
export function runShortcut(event: KeyboardEvent, commands: WindowCommands, isInPlay: boolean): void {
  const within = (selector: string) => event.target instanceof Element && event.target.closest(selector);
  // Letters are typed into a field, and on another page's board they may be meant for that.
  const isTyping = within(isInPlay ? 'input, select, textarea' : 'input, select, textarea, [role=grid]');
  const name = nameOf(event);
  if ((isTyping && name.length === 1) || event.repeat || event.altKey) return;
  const command = Object.values(commands).find(({ keys }) => keys?.includes(name));
  if (!command || !(isInPlay || command.isGlobal)) return;
  event.preventDefault();
  if (!command.refusal?.()) command.run();
}

function nameOf({ key, code, ctrlKey, metaKey }: KeyboardEvent): string {
  const letter = letterOf({ key, code, ctrlKey: false, metaKey: false, altKey: false });
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${letter?.toUpperCase() ?? key}`;
}
