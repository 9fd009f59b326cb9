import { element } from '../../view/dom.ts';

export interface MenuItem {
  readonly label: string;
  /** The first is shown in the menu. Letters are in upper case, as in `N`, `F2` and `Ctrl+O`. */
  readonly keys?: readonly string[];
  /** One of its group is checked at a time. */
  readonly exclusive?: boolean;
  /** The label's language, where it is not the page's. */
  readonly lang?: string;
  isChecked?(): boolean;
  isEnabled?(): boolean;
  run(): void;
}

export interface Menu {
  readonly label: string;
  readonly groups: readonly (readonly MenuItem[])[];
}

/** A desktop menu bar. The browser's popovers see to stacking, Escape and a click elsewhere. */
export class MenuBar {
  readonly element = element('div', { class: 'menu-bar', role: 'menubar' });
  readonly #titles: HTMLButtonElement[];
  readonly #onDone: () => void;

  /** `onDone` takes the focus back when an item has been chosen, or the bar is left with Escape. */
  constructor(menus: readonly Menu[], onDone: () => void) {
    this.#onDone = onDone;
    this.#titles = menus.map((menu) => this.#addMenu(menu));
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

  #addMenu({ label, groups }: Menu): HTMLButtonElement {
    const title = element('button', { type: 'button', role: 'menuitem', tabindex: -1, 'aria-haspopup': 'menu' }, label);
    const list = element('div', { class: 'menu', role: 'menu', popover: true, 'aria-label': label });
    title.popoverTargetElement = list;
    title.ariaExpanded = 'false';
    // The items are made at each opening, so that they cannot fall behind the game.
    list.addEventListener('beforetoggle', ({ newState }) => {
      title.ariaExpanded = String(newState === 'open');
      if (newState !== 'open') return;
      const items = groups.map((group) => group.map((item) => this.#makeItem(item, list)));
      items[0][0].autofocus = true;
      items[0][0].tabIndex = 0;
      list.replaceChildren(...items.map((group) => element('div', { role: 'group' }, ...group)));
      const { left, bottom } = title.getBoundingClientRect();
      list.style.setProperty('--left', `${left}px`);
      list.style.setProperty('--top', `${bottom}px`);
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

  #makeItem(
    { label, keys, exclusive, lang, isChecked, isEnabled, run }: MenuItem,
    list: HTMLElement,
  ): HTMLButtonElement {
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
      list.hidePopover();
      this.#onDone();
      run();
    });
    return item;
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
      if (isOpen) wrapAt(items, down).focus();
      else this.#open(title);
    } else {
      if (key === 'Tab' && isOpen) list.hidePopover();
      if (key === 'Escape' && !isOpen) this.#onDone();
      return;
    }
    event.preventDefault();
  }
}

function wrapAt<Item>(ring: Item[], index: number): Item {
  return ring[(index + ring.length) % ring.length];
}
