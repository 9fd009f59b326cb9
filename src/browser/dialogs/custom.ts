import type { GameSettings } from '../../model/settings.ts';
import { element } from '../../view/dom.ts';
import { createSettingsForm } from '../../view/settingsPanel.ts';
import { textButton } from '../window/controls.ts';
import type { GameWindow } from '../window/GameWindow.ts';
import { dialogWording, openDialog } from './dialog.ts';

/** The classic page's settings form, in a dialog. */
export async function openCustom(ui: GameWindow): Promise<void> {
  const { custom, cancel } = await dialogWording(ui);
  function startNewGame(settings?: GameSettings): void {
    ui.session.actions.startNewGame(settings);
    dialog.close();
    ui.focusBoard();
  }
  const form = createSettingsForm(ui.session.model, { startNewGame }, ui.board);
  form.sync();
  form.element.append(textButton(cancel, () => dialog.close()));
  const dialog = openDialog(ui, 'custom', custom.title, element('p', {}, custom.note), form.element);
  const rows = form.element.querySelector('input');
  rows?.focus();
  rows?.select();
}
