import type { Level, SettingsField } from '../../model/settings.ts';
import { LEVELS, SIDE } from '../../model/settings.ts';
import type { Commands } from '../../session/commands.ts';
import { element } from '../../view/dom.ts';
import { SpinboxForm } from '../../view/SpinboxForm.ts';
import type { GameWindow } from '../GameWindow.ts';
import { icon } from '../widgets/art.ts';
import { textButton } from '../widgets/controls.ts';
import type { WindowCommands } from './commands.ts';

/** A tab for each kind of board, and the no-guess switch. On a narrow screen a tab shows its size or its icon. */
export function levelTabs({ locale, watch, focusBoard }: GameWindow, commands: WindowCommands): HTMLElement {
  const { tabs } = locale.window;

  function control(name: Level | 'custom' | 'daily' | 'noGuess', label: string, sign: Node | string): HTMLElement {
    const isSwitch = name === 'noGuess';
    const attributes = { type: 'button', 'data-tab': name, role: isSwitch && 'switch', title: label };
    const button = element(
      'button',
      attributes,
      element('i', { 'aria-hidden': 'true' }, sign),
      element('span', {}, label),
    );
    const update = (): void =>
      button.setAttribute(isSwitch ? 'aria-checked' : 'aria-pressed', String(commands[name].isChecked?.()));
    button.addEventListener('click', () => {
      if (!isSwitch) focusBoard();
      commands[name].run();
    });
    watch(isSwitch ? 'options' : 'origin', update);
    return button;
  }

  const levels = (Object.keys(LEVELS) as Level[]).map((name) =>
    control(name, locale.commands[name], `${LEVELS[name].rowCount}×${LEVELS[name].columnCount}`),
  );
  const others = (['custom', 'daily'] as const).map((name) => control(name, tabs[name], icon(name)));
  const noGuess = control('noGuess', tabs.noGuess, '');
  return element('div', { class: 'tabs', role: 'group', 'aria-label': tabs.label }, ...levels, ...others, noGuess);
}

let closeOpenForm: (() => void) | undefined;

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
  form.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') close();
  });
  form.ariaLabel = wording.custom.title;
  form.append(textButton(wording.cancel, close), element('p', { class: 'note' }, wording.custom.note));
  const { rowCount, columnCount, mineCount } = model.settings;
  spinboxes.write({ rows: rowCount, columns: columnCount, mines: mineCount });
  tab.after(form);
  const rows = form.querySelector('input');
  rows?.focus();
  rows?.select();
}
