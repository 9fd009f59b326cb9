import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { ButtonGrid } from './ButtonGrid.ts';
import { letterOf } from './dom.ts';

/** Connects a grid to the player's actions. Returns the function that disconnects it. */
export type InputBinding = (grid: ButtonGrid, actions: PlayerActions) => () => void;

/** The plainest input: a click, a right click and the F key. Enter and Space click any button by themselves. */
export const bindClicks: InputBinding = (grid, actions) => {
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
};
