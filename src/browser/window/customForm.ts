import { element } from '../../view/dom.ts';
import { createSettingsForm } from '../../view/settingsPanel.ts';
import { dialogWording } from '../dialogs/dialog.ts';
import { textButton } from './controls.ts';
import type { GameWindow } from './GameWindow.ts';

/** The classic page's settings form, under the tabs. It lies over the counters, so that the board stays where it is. */
export async function openCustom(ui: GameWindow): Promise<void> {
  const { model, actions } = ui.session;
  const { custom, cancel } = await dialogWording(ui);
  const tabs = document.querySelector('.tabs') as HTMLElement;
  if (!tabs.querySelector('form')) {
    const form = createSettingsForm(model, actions, ui.board);
    const unsubscribe = model.subscribe(close);
    function close(): void {
      unsubscribe();
      if (form.element.contains(document.activeElement)) ui.focusBoard();
      form.element.remove();
    }
    form.sync();
    form.element.ariaLabel = custom.title;
    form.element.append(textButton(cancel, close), element('p', { class: 'note' }, custom.note));
    form.element.addEventListener('keydown', ({ key }) => key === 'Escape' && close());
    tabs.querySelector('[data-tab=custom]')?.after(form.element);
  }
  const rows = tabs.querySelector('input');
  rows?.focus();
  rows?.select();
}
