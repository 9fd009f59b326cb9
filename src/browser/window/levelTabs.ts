import { LEVELS, type Level } from '../../model/settings.ts';
import { element } from '../../view/dom.ts';
import { createSettingsForm } from '../../view/settingsPanel.ts';
import { icon } from '../widgets/art.ts';
import { textButton } from '../widgets/controls.ts';
import { dialogWording } from '../widgets/dialog.ts';
import type { GameWindow } from '../widgets/GameWindow.ts';
import type { WindowCommands } from './commands.ts';

/** A tab for each kind of board, and the no-guess switch. On a narrow screen a tab shows its size or its icon. */
export function levelTabs({ wording, watch, focusBoard }: GameWindow, commands: WindowCommands): HTMLElement {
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
    control(name, wording.levels[name], `${LEVELS[name].rowCount}×${LEVELS[name].columnCount}`),
  );
  const others = (['custom', 'daily'] as const).map((name) => control(name, wording.tabs[name], icon(name)));
  const noGuess = control('noGuess', wording.tabs.noGuess, '');
  return element(
    'div',
    { class: 'tabs', role: 'group', 'aria-label': wording.tabs.label },
    ...levels,
    ...others,
    noGuess,
  );
}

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
