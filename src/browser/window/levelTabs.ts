import { SMALL_BEGINNER } from '../../history/results.ts';
import type { BoardSize } from '../../model/layout.ts';
import { LEVELS, type Level } from '../../model/settings.ts';
import { element, setText } from '../../view/dom.ts';
import type { GameWindow } from '../GameWindow.ts';
import { icon } from '../widgets/art.ts';
import { button } from '../widgets/controls.ts';
import type { WindowCommands } from './commands.ts';

const sizeText = ({ rowCount, columnCount }: BoardSize): string => `${rowCount}×${columnCount}`;

/** A tab for each kind of board, and the no-guess switch. On a narrow screen a tab shows its size or its icon. */
export function levelTabs({ locale, watch, focusBoard }: GameWindow, commands: WindowCommands): HTMLElement {
  const { tabs } = locale.window;

  function tab(name: Level | 'custom' | 'daily' | 'noGuess', label: string, sign: Node | string): HTMLElement {
    const isSwitch = name === 'noGuess';
    const checked = isSwitch ? 'aria-checked' : 'aria-pressed';
    function run(): void {
      if (!isSwitch) focusBoard();
      commands[name].run();
    }
    const content = [element('i', { 'aria-hidden': 'true' }, sign), element('span', {}, label)];
    const made = button({ 'data-tab': name, role: isSwitch && 'switch', title: label }, run, ...content);
    watch(isSwitch ? 'options' : 'origin', () => made.setAttribute(checked, String(commands[name].isChecked?.())));
    return made;
  }

  const levels = (Object.keys(LEVELS) as Level[]).map((name) =>
    tab(name, locale.commands[name], sizeText(LEVELS[name])),
  );
  watch('options', ({ smallBeginner }) =>
    setText(levels[0].children[0], sizeText(smallBeginner ? SMALL_BEGINNER : LEVELS.beginner)),
  );
  const others = (['custom', 'daily'] as const).map((name) => tab(name, tabs[name], icon(name)));
  const noGuess = tab('noGuess', tabs.noGuess, '');
  return element('div', { class: 'tabs', role: 'group', 'aria-label': tabs.label }, ...levels, ...others, noGuess);
}
