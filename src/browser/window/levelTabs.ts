import { LEVELS, type Level } from '../../model/settings.ts';
import { element } from '../../view/dom.ts';
import { icon } from './art.ts';
import type { WindowCommands } from './commands.ts';
import type { GameWindow } from './GameWindow.ts';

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
