import { element } from '../../view/dom.ts';
import { createSettingsForm } from '../../view/settingsPanel.ts';
import { dialogWording } from '../dialogs/dialog.ts';
import { textButton } from './controls.ts';
import type { GameWindow } from './GameWindow.ts';

let closeOpenForm: (() => void) | undefined;

/**
 * Opens the classic page's settings form under the tabs, or closes it. It lies over the counters, so that the board
 * stays where it is.
 */
export async function toggleCustom(ui: GameWindow): Promise<void> {
  const { model, actions } = ui.session;
  const { custom, cancel } = await dialogWording(ui);
  if (closeOpenForm) return closeOpenForm();
  const tab = document.querySelector('[data-tab=custom]') as HTMLElement;
  const { element: form, sync } = createSettingsForm(model, actions, ui.board);
  const unsubscribe = model.subscribe(close);

  function closeIfOutside({ target }: Event): void {
    if (!tab.parentNode?.contains(target as Node)) close();
  }

  function close(): void {
    unsubscribe();
    window.removeEventListener('pointerdown', closeIfOutside, true);
    ui.signal.removeEventListener('abort', close);
    closeOpenForm = undefined;
    if (form.contains(document.activeElement)) ui.focusBoard();
    form.remove();
  }

  closeOpenForm = close;
  window.addEventListener('pointerdown', closeIfOutside, true);
  ui.signal.addEventListener('abort', close);
  form.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
  form.ariaLabel = custom.title;
  form.append(textButton(cancel, close), element('p', { class: 'note' }, custom.note));
  sync();
  tab.after(form);
  const rows = form.querySelector('input');
  rows?.focus();
  rows?.select();
}
