import { element } from '../../view/dom.ts';
import type { GameWindow } from '../GameWindow.ts';
import { icon } from '../widgets/art.ts';
import { button } from '../widgets/controls.ts';
import type { MenuItem, MenuName } from './menus.ts';

/** A desktop menu bar. The browser's popovers handle stacking, Escape and a click elsewhere. */
export function menuBar(ui: GameWindow, groupsOf: (name: MenuName) => MenuItem[][]): HTMLElement {
  const bar = element('div', { class: 'menu-bar', role: 'menubar' });
  const titles = (['game', 'options', 'help'] as const).map(addMenu);

  function addMenu(name: MenuName): HTMLButtonElement {
    const label = ui.locale.window.menus[name];
    const title = element(
      'button',
      { type: 'button', role: 'menuitem', tabindex: -1, 'aria-haspopup': 'menu', title: label },
      icon(name),
      element('span', {}, label),
    );
    const list = element('div', { class: 'menu', role: 'menu', popover: true, 'aria-label': label });
    title.popoverTargetElement = list;
    title.ariaExpanded = 'false';
    list.addEventListener('beforetoggle', ({ newState }) => {
      title.ariaExpanded = String(newState === 'open');
      if (newState !== 'open') return;
      list.style.setProperty('--left', `${title.getBoundingClientRect().left}px`);
      const groups = groupsOf(name).map((items) => items.map((item) => drawItem(item, ui)));
      Object.assign(groups[0][0], { tabIndex: 0, autofocus: true });
      list.replaceChildren(...groups.map((items) => element('div', { role: 'group' }, ...items)));
    });
    title.addEventListener('pointerenter', (event) => {
      if (event.pointerType === 'mouse' && shownMenu()) openMenu(title);
    });
    const menu = element('div', { role: 'none' }, title, list);
    menu.addEventListener('keydown', (event) => onKey(event, title, list));
    bar.append(menu);
    return title;
  }

  function onKey(event: KeyboardEvent, title: HTMLButtonElement, list: HTMLElement): void {
    const { key } = event;
    const items = [...list.querySelectorAll('button')];
    const at = items.indexOf(event.target as HTMLButtonElement);
    const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const down = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: -1 }[key];
    if (across || down !== undefined) event.preventDefault();

    if (across) {
      const next = wrapAt(titles, titles.indexOf(title) + across);
      if (shownMenu()) openMenu(next);
      else next.focus();
    } else if (down !== undefined) {
      if (shownMenu()) wrapAt(items, down)?.focus();
      else openMenu(title);
    } else if (key === 'Tab') shownMenu()?.hidePopover();
    else if (key === 'Escape' && !shownMenu()) ui.focusBoard();
  }

  /** Safari 18.0 on iOS does not close a popover at a tap outside it. */
  function closeIfOutside({ target }: Event): void {
    if (!bar.contains(target as Node)) shownMenu()?.hidePopover();
  }

  document.body.addEventListener('pointerup', closeIfOutside, { signal: ui.signal });
  titles[0].tabIndex = 0;
  return bar;
}

export function shownMenu(): HTMLElement | null {
  return document.querySelector('.menu:popover-open');
}

export function focusMenuBar(): void {
  document.querySelector<HTMLElement>('.menu-bar button')?.focus();
}

function openMenu(title: HTMLButtonElement): void {
  if (title.ariaExpanded === 'true') return;
  title.focus();
  (title.popoverTargetElement as HTMLElement).showPopover();
}

function wrapAt<Item>(items: Item[], index: number): Item {
  return items[(index + items.length) % items.length];
}

function drawItem(item: MenuItem, { focusBoard, go }: GameWindow): HTMLElement {
  const { label, keys, lang } = item;
  const isEnabled = !item.refusal?.();
  function choose(): void {
    if (!isEnabled) return;
    shownMenu()?.hidePopover();
    if (!item.isGlobal) go('play');
    focusBoard();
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
