import { type SettingsField, SIDE } from '../../model/settings.ts';
import type { Commands } from '../../session/commands.ts';
import { SpinboxForm } from '../../view/SpinboxForm.ts';
import type { GameWindow } from '../GameWindow.ts';
import { textButton } from '../widgets/controls.ts';
import { note } from '../widgets/markup.ts';

let closeOpenForm: (() => void) | undefined;
/** What the form held when its window closed, as it does when a phone is turned. */
let typed: string[] | undefined;

export function reopenCustomForm(ui: GameWindow, custom: Commands['custom']): void {
  if (!typed) return;
  toggleCustomForm(ui, custom);
  for (const field of document.querySelectorAll<HTMLInputElement>('.tabs form input'))
    field.value = typed.shift() ?? '';
  typed = undefined;
}

/** Opens the form for custom settings, or closes it. It lies over the counters, so that the board stays where it is. */
export function toggleCustomForm(ui: GameWindow, custom: Commands['custom']): void {
  if (closeOpenForm) {
    closeOpenForm();
    return;
  }
  const { model } = ui.board;
  const { board, window: wording } = ui.locale;
  const tab = document.querySelector('[data-tab=custom]') as HTMLElement;
  const spinboxes: SpinboxForm<SettingsField> = new SpinboxForm({
    labels: board.fields,
    ranges: { rows: SIDE, columns: SIDE, mines: { min: 1 } },
    submitLabel: board.newGame,
    onSubmit: () =>
      custom.run({
        rowCount: spinboxes.read('rows') ?? Number.NaN,
        columnCount: spinboxes.read('columns') ?? Number.NaN,
        mineCount: spinboxes.read('mines'),
      }),
    explain: board.badSetting,
  });
  const form = spinboxes.element;
  const opened = new AbortController();
  const { signal } = opened;

  function closeIfOutside({ target }: Event): void {
    if (!tab.parentNode?.contains(target as Node)) close();
  }

  function close(): void {
    opened.abort();
    closeOpenForm = undefined;
    if (form.contains(document.activeElement)) ui.focusBoard();
    form.remove();
  }

  function keepTyped(): void {
    if (form.isConnected) typed = [...form.querySelectorAll('input')].map(({ value }) => value);
    close();
  }

  closeOpenForm = close;
  signal.addEventListener('abort', model.subscribe(close));
  window.addEventListener('pointerdown', closeIfOutside, { capture: true, signal });
  ui.signal.addEventListener('abort', keepTyped, { signal });
  form.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') close();
  });
  form.ariaLabel = wording.custom.title;
  form.append(textButton(wording.cancel, close), note(wording.custom.note));
  const { rowCount, columnCount, mineCount } = model.settings;
  spinboxes.write({ rows: rowCount, columns: columnCount, mines: mineCount });
  tab.after(form);
  const rows = form.querySelector('input');
  rows?.focus();
  rows?.select();
}
