import { letterOf } from '../../view/dom.ts';
import type { Command } from './MenuBar.ts';

/** Runs the command that a key press names, if any. */
export function runShortcut(event: KeyboardEvent, commands: readonly Command[]): void {
  const isTyping = event.target instanceof Element && event.target.closest('input, select, textarea');
  if (isTyping || event.repeat || event.altKey) return;
  const name = nameOf(event);
  const command = commands.find(({ keys }) => keys?.includes(name));
  if (!command) return;
  event.preventDefault();
  runIfEnabled(command);
}

export function runIfEnabled(command: Command): void {
  if (command.isEnabled?.() ?? true) command.run();
}

function nameOf({ key, code, ctrlKey, metaKey }: KeyboardEvent): string {
  const letter = letterOf({ key, code, ctrlKey: false, metaKey: false, altKey: false });
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${letter?.toUpperCase() ?? key}`;
}
