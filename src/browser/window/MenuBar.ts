import { element } from '../../view/dom.ts';
import type { GameWindow } from '../GameWindow.ts';
import { button } from '../widgets/controls.ts';
import type { MenuItem, MenuName } from './menus.ts';

/** A desktop menu bar. The browser's popovers handle stacking, Escape and a click elsewhere. */
export class MenuBar {
  readonly element = element('div', { class: 'menu-bar', role: 'menubar' });
  readonly #titles: HTMLButtonElement[];
  readonly #ui: GameWindow;
  readonly #groupsOf: (name: MenuName) => MenuItem[][];

  constructor(ui: GameWindow, groupsOf: (name: MenuName) => MenuItem[][]) {
    this.#ui = ui;
    this.#groupsOf = groupsOf;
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

  #addMenu(name: MenuName): HTMLButtonElement {
    const ui = this.#ui;
    const label = ui.locale.window.menus[name];
    const title = element('button', { type: 'button', role: 'menuitem', tabindex: -1, 'aria-haspopup': 'menu' }, label);
    const list = element('div', { class: 'menu', role: 'menu', popover: true, 'aria-label': label });
    title.popoverTargetElement = list;
    title.ariaExpanded = 'false';
    const onChosen = (): void => {
      list.hidePopover();
      ui.focusBoard();
    };
    list.addEventListener('beforetoggle', ({ newState }) => {
      title.ariaExpanded = String(newState === 'open');
      if (newState !== 'open') return;
      const { left, bottom } = title.getBoundingClientRect();
      list.style.setProperty('--left', `${left}px`);
      list.style.setProperty('--top', `${bottom}px`);
      const groups = this.#groupsOf(name).map((items) => items.map((item) => drawItem(item, onChosen)));
      Object.assign(groups[0][0], { tabIndex: 0, autofocus: true });
      list.replaceChildren(...groups.map((items) => element('div', { role: 'group' }, ...items)));
    });
    title.addEventListener('pointerenter', (event) => {
      if (event.pointerType === 'mouse' && this.isOpen) this.#open(title);
    });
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

function wrapAt<Item>(items: Item[], index: number): Item {
  return items[(index + items.length) % items.length];
}

function drawItem(item: MenuItem, onChosen: () => void): HTMLElement {
  const { label, keys, lang } = item;
  const isEnabled = !item.refusal?.();
  function choose(): void {
    if (!isEnabled) return;
    onChosen();
    item.run();
  }
  const checkable = item.isChoice ? 'menuitemradio' : 'menuitemcheckbox';
  const made = button({ role: item.isChecked ? checkable : 'menuitem', tabindex: -1, lang }, choose, label);
  if (item.isChecked) made.ariaChecked = String(item.isChecked());
  if (!isEnabled) made.ariaDisabled = 'true';
  if (keys) {
    made.ariaKeyShortcuts = keys.join(' ').replaceAll('Ctrl', 'Control');
    made.append(element('kbd', { 'aria-hidden': 'true' }, keys[0]));
  }
  made.addEventListener('pointermove', () => made.focus({ preventScroll: true }));
  return made;
}
