import { letterOf } from '../../view/dom.ts';
import type { MenuItem } from './MenuBar.ts';

/** Runs the item that a key press names, if any. */
export function runShortcut(event: KeyboardEvent, items: readonly MenuItem[]): void {
  const isTyping = event.target instanceof Element && event.target.closest('input, select, textarea');
  if (isTyping || event.repeat || event.altKey) return;
  const name = nameOf(event);
  const item = items.find(({ keys }) => keys?.includes(name));
  if (!item) return;
  event.preventDefault();
  runIfEnabled(item);
}

export function runIfEnabled(item: MenuItem): void {
  if (item.isEnabled?.() ?? true) item.run();
}

function nameOf({ key, code, ctrlKey, metaKey }: KeyboardEvent): string {
  const letter = letterOf({ key, code, ctrlKey: false, metaKey: false, altKey: false });
  return `${ctrlKey || metaKey ? 'Ctrl+' : ''}${letter?.toUpperCase() ?? key}`;
}
