import { element } from '../../view/dom.ts';
import type { WindowCommands } from './commands.ts';
import { type GameWindow, onDemand } from './GameWindow.ts';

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
      const drawing = import('./menus.ts').then((part) => part.drawMenu(ui, this.#commands, name, onChosen));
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
