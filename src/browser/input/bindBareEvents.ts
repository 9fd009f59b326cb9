import type { PlayerActions } from '../../controller/PlayerActions.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import { isMarkKey } from '../../view/bindClicks.ts';

/** How long after a release the browser may still send its `click` or `contextmenu`. */
const ECHO_MS = 500;

/**
 * Keys, screen readers and voice control send a `click` or a `contextmenu` with no pointer behind it, and those are
 * moves. The same events after a real press are only echoes of what the mouse or touch binding has dealt with.
 */
export function bindBareEvents(actions: PlayerActions, grid: ButtonGrid, signal: AbortSignal): void {
  let isPressed = false;
  let release: PointerEvent | undefined;

  function isEcho({ target, timeStamp }: Event): boolean {
    if (!release || timeStamp - release.timeStamp > ECHO_MS) return isPressed;
    // A finger's click may be nudged onto the cell beside it.
    return (
      isPressed || release.target === target || (release.pointerType !== 'mouse' && grid.cellOf(target) !== undefined)
    );
  }

  function forward(event: Event, action: 'onLeftClick' | 'onRightClick'): void {
    const cell = grid.cellOf(event.target);
    if (!cell) return;
    event.preventDefault();
    actions[action](cell.row, cell.column);
  }

  function onPress({ target, pointerType, buttons }: PointerEvent): void {
    isPressed = grid.cellOf(target) !== undefined && (pointerType !== 'mouse' || buttons !== 0);
  }

  function onRelease(event: PointerEvent): void {
    if (isPressed) release = event;
    isPressed = false;
  }

  function onClick(event: MouseEvent): void {
    if (!isEcho(event)) forward(event, 'onLeftClick');
    release = undefined;
  }

  function onContextMenu(event: MouseEvent): void {
    if (isEcho(event)) event.preventDefault();
    else forward(event, 'onRightClick');
  }

  function onKey(event: KeyboardEvent): void {
    // The click that these are about to make is no echo.
    if (event.key === 'Enter' || event.key === ' ') [isPressed, release] = [false, undefined];
    if (isMarkKey(event)) forward(event, 'onRightClick');
  }

  window.addEventListener('pointerdown', onPress, { signal });
  window.addEventListener('pointerup', onRelease, { signal });
  window.addEventListener('pointercancel', onRelease, { signal });
  window.addEventListener('contextmenu', onContextMenu, { signal });
  grid.element.addEventListener('click', onClick, { signal });
  grid.element.addEventListener('keydown', onKey, { signal });
}
