import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';
import { iconButton } from './controls.ts';
import { div } from './markup.ts';

/** A short question. It replaces any other. The browser keeps the focus inside it, and gives it back on Escape. */
export function openDialog(locale: Locale, name: string, title: string, ...content: Node[]): HTMLDialogElement {
  closeDialog();
  const close = iconButton('close', locale.window.close, () => dialog.close());
  const dialog = element(
    'dialog',
    { class: `window ${name}`, 'aria-label': title },
    div('title-bar', element('h2', {}, title), close),
    div('stack', ...content),
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeDialog(): void {
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
}
