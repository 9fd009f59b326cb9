import type { GameSettings } from '../../model/settings.ts';
import { element } from '../../view/dom.ts';
import { createSettingsForm } from '../../view/settingsPanel.ts';
import { textButton } from '../controls.ts';
import type { App } from '../game/App.ts';
import { openDialog, panelWording } from './dialog.ts';

/** The classic page's settings form, in a dialog. */
export async function openCustom(app: App): Promise<void> {
  const { custom, cancel } = await panelWording(app);
  function startNewGame(settings?: GameSettings): void {
    app.actions.startNewGame(settings);
    dialog.close();
    app.focusBoard();
  }
  const form = createSettingsForm(app.model, { startNewGame }, app.board);
  form.sync();
  form.element.append(textButton(cancel, () => dialog.close()));
  const dialog = openDialog(app, 'custom', custom.title, element('p', {}, custom.note), form.element);
  const rows = form.element.querySelector('input');
  rows?.focus();
  rows?.select();
}
