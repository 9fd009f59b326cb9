/** What the menus hold. It is loaded as the first one opens. */
import { LANGUAGES } from '../../i18n/language.ts';
import { element } from '../../view/dom.ts';
import { dialogWording } from '../dialogs/dialog.ts';
import { type CommandName, toggle, type WindowCommands } from './commands.ts';
import type { GameWindow } from './GameWindow.ts';
import { LAZY_COMMANDS } from './lazyCommands.ts';
import type { WindowCommand } from './shortcuts.ts';
import './menus.css';

/** `lang` is the label's language, where it is not the page's. */
type MenuItem = WindowCommand & { readonly label: string; readonly lang?: string };

/** The groups of a menu. They are made at each opening, so that they cannot fall behind the game. */
export async function drawMenu(
  ui: GameWindow,
  commands: WindowCommands,
  menu: keyof GameWindow['wording']['menus'],
  onChosen: () => void,
): Promise<HTMLElement[]> {
  const { getState, setOptions, model } = ui.session;
  const wording = await dialogWording(ui);
  const labels = { ...ui.wording.tools, ...ui.wording.levels, ...wording.commands };
  const items = (...names: CommandName[]): MenuItem[] =>
    names.map((name) => ({ label: labels[name], ...commands[name] }));
  const lazy = (name: 'copyLink' | 'look' | 'book'): MenuItem => ({
    label: labels[name],
    run: () => LAZY_COMMANDS[name](ui),
  });
  const switches = ['questionMarks', 'safeNeighbours', 'easyChording', 'noGuess'] as const;
  // The other pages are not part of the one-file game.
  const pages = (...names: ('cascade' | 'lab' | 'learn' | 'classic')[]): MenuItem[][] =>
    import.meta.env.MODE === 'single'
      ? []
      : [names.map((name) => ({ label: labels[name], run: () => location.assign(`${name}.html`) }))];
  const { grade = 'any', theme } = getState().options;

  const groups: MenuItem[][] = {
    game: [
      items('newGame', 'retry', 'pause', 'previous', 'unfinished'),
      items('beginner', 'intermediate', 'expert', 'custom', 'daily'),
      items('records', 'progress', 'library'),
      [...items('open', 'saveAs'), { ...lazy('copyLink'), isEnabled: () => model.minesAreLaid }],
      ...pages('cascade'),
    ],
    options: [
      switches.map((name) => ({ label: labels[name], ...toggle(ui, name) })),
      oneOf(wording.grades, grade, (chosen) =>
        setOptions({ grade: chosen === 'any' ? undefined : chosen, noGuess: true }),
      ),
      [...items('larger', 'smaller', 'fit'), lazy('look')],
      oneOf(wording.themes, theme, (chosen) => setOptions({ theme: chosen })),
      oneOf(LANGUAGES, ui.language, (chosen) => setOptions({ language: chosen })),
    ],
    help: [
      [...items('tutorial', 'drills'), lazy('book'), ...items('rules')],
      items('hint', 'odds', 'editor', 'watchSolver'),
      ...pages('learn', 'lab', 'classic'),
    ],
  }[menu];
  return groups.map((group) => element('div', { role: 'group' }, ...group.map((item) => drawItem(item, onChosen))));
}

/** An item for each label, of which one is checked. A language's label is in that language. */
function oneOf<Value extends string>(
  labels: Record<Value, string>,
  current: NoInfer<Value> | undefined,
  choose: (value: Value) => void,
): MenuItem[] {
  return (Object.keys(labels) as Value[]).map((value) => ({
    label: labels[value],
    lang: value in LANGUAGES ? value : undefined,
    exclusive: true,
    isChecked: () => current === value,
    run: () => choose(value),
  }));
}

function drawItem(
  { label, keys, exclusive, lang, isChecked, isEnabled, run }: MenuItem,
  onChosen: () => void,
): HTMLElement {
  const enabled = isEnabled?.() ?? true;
  const checkable = exclusive ? 'menuitemradio' : 'menuitemcheckbox';
  const item = element(
    'button',
    { type: 'button', role: isChecked ? checkable : 'menuitem', tabindex: -1, lang },
    label,
  );
  if (isChecked) item.ariaChecked = String(isChecked());
  if (!enabled) item.ariaDisabled = 'true';
  if (keys) {
    item.ariaKeyShortcuts = keys.join(' ').replaceAll('Ctrl', 'Control');
    item.append(element('kbd', { 'aria-hidden': 'true' }, keys[0]));
  }
  item.addEventListener('pointermove', () => item.focus({ preventScroll: true }));
  item.addEventListener('click', () => {
    if (!enabled) return;
    onChosen();
    run();
  });
  return item;
}
