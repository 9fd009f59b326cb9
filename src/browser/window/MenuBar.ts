import { LANGUAGES } from '../../i18n/language.ts';
import { element } from '../../view/dom.ts';
import { dialogWording } from '../widgets/dialog.ts';
import { type GameWindow, onDemand } from '../widgets/GameWindow.ts';
import { type CommandName, toggle, type WindowCommand, type WindowCommands } from './commands.ts';
import { LAZY_COMMANDS } from './lazyCommands.ts';
import './menus.css';

/** A desktop menu bar. The browser's popovers see to stacking, Escape and a click elsewhere. */
export class MenuBar {
  readonly element = element('div', { class: 'menu-bar', role: 'menubar' });
  readonly #titles: HTMLButtonElement[];
  readonly #ui: GameWindow;
  readonly #commands: WindowCommands;

  constructor(ui: GameWindow, commands: WindowCommands) {
    this.#ui = ui;
    this.#commands = commands;
    this.#titles = (['game', 'options', 'help'] as const).map((name) => this.#addMenu(name));
    this.#titles[0].tabIndex = 0;
  }

  get isOpen(): boolean {
    return this.element.querySelector(':popover-open') !== null;
  }

  close(): void {
    this.element.querySelector<HTMLElement>(':popover-open')?.hidePopover();
  }

  focus(): void {
    this.#titles[0].focus();
  }

  #addMenu(name: keyof GameWindow['wording']['menus']): HTMLButtonElement {
    const ui = this.#ui;
    const label = ui.wording.menus[name];
    const title = element('button', { type: 'button', role: 'menuitem', tabindex: -1, 'aria-haspopup': 'menu' }, label);
    const list = element('div', { class: 'menu', role: 'menu', popover: true, 'aria-label': label });
    title.popoverTargetElement = list;
    title.ariaExpanded = 'false';
    const onChosen = (): void => {
      list.hidePopover();
      ui.focusBoard();
    };
    list.addEventListener('beforetoggle', async ({ newState }) => {
      title.ariaExpanded = String(newState === 'open');
      if (newState !== 'open') return;
      const { left, bottom } = title.getBoundingClientRect();
      list.style.setProperty('--left', `${left}px`);
      list.style.setProperty('--top', `${bottom}px`);
      list.replaceChildren();
      const drawing = import('./MenuBar.ts').then((part) => part.drawMenu(ui, this.#commands, name, onChosen));
      await onDemand(ui, drawing, (groups) => list.replaceChildren(...groups));
      const first = list.querySelector('button');
      if (first) Object.assign(first, { tabIndex: 0 }).focus();
      else this.close();
    });
    title.addEventListener(
      'pointerenter',
      (event) => event.pointerType === 'mouse' && this.isOpen && this.#open(title),
    );
    const menu = element('div', { role: 'none' }, title, list);
    menu.addEventListener('keydown', (event) => this.#onKey(event, title, list));
    this.element.append(menu);
    return title;
  }

  #open(title: HTMLButtonElement): void {
    if (title.ariaExpanded === 'true') return;
    title.focus();
    (title.popoverTargetElement as HTMLElement).showPopover();
  }

  #onKey(event: KeyboardEvent, title: HTMLButtonElement, list: HTMLElement): void {
    const { key } = event;
    const { isOpen } = this;
    const items = [...list.querySelectorAll('button')];
    const at = items.indexOf(event.target as HTMLButtonElement);
    const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const down = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: -1 }[key];

    if (across) {
      const next = wrapAt(this.#titles, this.#titles.indexOf(title) + across);
      if (isOpen) this.#open(next);
      else next.focus();
    } else if (down !== undefined) {
      if (isOpen) wrapAt(items, down)?.focus();
      else this.#open(title);
    } else {
      if (key === 'Tab' && isOpen) list.hidePopover();
      if (key === 'Escape' && !isOpen) this.#ui.focusBoard();
      return;
    }
    event.preventDefault();
  }
}

function wrapAt<Item>(ring: Item[], index: number): Item {
  return ring[(index + ring.length) % ring.length];
}

/** What the menus hold. It is loaded as the first one opens. */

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
