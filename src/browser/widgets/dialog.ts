import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';
import type { View } from '../../view/View.ts';
import { iconButton } from './controls.ts';
import { div } from './markup.ts';

/** A window above the game's. The browser keeps the focus inside it, and gives it back on Escape. */
export function openDialog(locale: Locale, name: string, title: string, ...content: Node[]): HTMLDialogElement {
  // A new dialog of a kind, such as the next round of drills, replaces the last.
  document.querySelector<HTMLDialogElement>(`dialog[class="window ${name}"]`)?.close();
  const close = iconButton('close', locale.window.close, () => dialog.close());
  const dialog = element(
    'dialog',
    { class: `window ${name}`, 'aria-label': title },
    div('title-bar', element('h2', {}, title), close),
    element('div', { class: 'content', tabindex: 0, autofocus: true, role: 'group', 'aria-label': title }, ...content),
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Resolves when each dialog has closed, and has closed its viewer. */
export async function closeDialogs(): Promise<void> {
  for (const dialog of [...document.querySelectorAll('dialog')].reverse()) {
    if (!dialog.open) continue;
    dialog.close();
    await new Promise((closed) => dialog.addEventListener('close', closed));
  }
}

/** Ends a viewer, and the board that shows it, when their dialog closes. */
export function closeWithDialog(dialog: HTMLDialogElement, viewer: { close(): void }, board?: View): void {
  dialog.addEventListener('close', () => {
    board?.dispose();
    viewer.close();
  });
}
