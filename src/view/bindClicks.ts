import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { ButtonGrid } from './ButtonGrid.ts';
import { element, letterOf } from './dom.ts';

/** Connects a grid to the player's actions. Returns the function that disconnects it. */
export type InputBinding = (grid: ButtonGrid, actions: PlayerActions) => () => void;

/** The plainest input: a click, a right click and the F key. Enter and Space click any button by themselves. */
export function bindClicks(grid: ButtonGrid, actions: Pick<PlayerActions, 'onLeftClick' | 'onRightClick'>): () => void {
  function forward(event: Event, action: 'onLeftClick' | 'onRightClick'): void {
    const cell = grid.cellOf(event.target);
    if (!cell) return;
    event.preventDefault();
    actions[action](cell.row, cell.column);
  }

  function onKey(event: KeyboardEvent): void {
    if (letterOf(event) === 'f' && !event.repeat) forward(event, 'onRightClick');
  }

  // Events bubble, so three listeners serve a board of any size.
  const binding = new AbortController();
  const { signal } = binding;
  grid.element.addEventListener('click', (event) => forward(event, 'onLeftClick'), { signal });
  grid.element.addEventListener('contextmenu', (event) => forward(event, 'onRightClick'), { signal });
  grid.element.addEventListener('keydown', onKey, { signal });
  return () => binding.abort();
}

/** A finger has no right button, and an iPhone no long press in its place. So touch screens get a switch. */
export function bindClicksWithSwitch(label: string): InputBinding {
  return (grid, actions) => {
    const tapsMark = element('input', { type: 'checkbox' });
    grid.element.before(element('label', { class: 'ms-mark-switch' }, tapsMark, label));
    return bindClicks(grid, {
      onLeftClick: (row, column) => actions[tapsMark.checked ? 'onRightClick' : 'onLeftClick'](row, column),
      onRightClick: (row, column) => actions.onRightClick(row, column),
    });
  };
}
