import { letterOf } from '../../view/dom.ts';

export interface WindowCommand {
  /** The first is shown in the menu. Letters are in upper case, as in `N`, `F2` and `Ctrl+O`. */
  readonly keys?: readonly string[];
  /** One of its group is checked at a time. */
  readonly exclusive?: boolean;
  isChecked?(): boolean;
  isEnabled?(): boolean;
  run(): unknown;
}

/** Runs the command that a key press names, if any. */
export function runShortcut(event: KeyboardEvent, commands: Record<string, WindowCommand>): void {
  const isTyping = event.target instanceof Element && event.target.closest('input, select, textarea');
  if (isTyping || event.repeat || event.altKey) return;
  const name = nameOf(event);
  const command = Object.values(commands).find(({ keys }) => keys?.includes(name));
  if (!command) return;
  event.preventDefault();
  runIfEnabled(command);
}

export function runIfEnabled(command: WindowCommand): void {
  if (command.isEnabled?.() ?? true) command.run();
}

function nameOf({ key, code, ctrlKey, metaKey }: KeyboardEvent): string {
  const letter = letterOf({ key, code, ctrlKey: false, metaKey: false, altKey: false });
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${letter?.toUpperCase() ?? key}`;
}
