import type { ButtonGrid } from '../../view/ButtonGrid.ts';

/** How long after a release the browser may still send its `click` or `contextmenu`. */
const ECHO_MS = 500;

/**
 * After a real press, `click` and `contextmenu` only echo what the mouse or touch binding has dealt with, so they
 * are stopped on their way to the board. Keys, screen readers and voice control send them with no press, and those pass.
 */
export function swallowEchoes(grid: ButtonGrid, signal: AbortSignal): void {
  let isPressed = false;
  let release: PointerEvent | undefined;

  function isEcho({ target, timeStamp }: Event): boolean {
    if (isPressed) return true;
    if (!release || timeStamp - release.timeStamp > ECHO_MS) return false;
    // A finger's click may be nudged onto the cell beside it.
    return release.target === target || (release.pointerType !== 'mouse' && grid.cellOf(target) !== undefined);
  }

  function onPress({ target, pointerType, buttons }: PointerEvent): void {
    isPressed = grid.cellOf(target) !== undefined && (pointerType !== 'mouse' || buttons !== 0);
    release = undefined;
  }

  function onRelease(event: PointerEvent): void {
    if (isPressed) release = event;
    isPressed = false;
  }

  function swallow(event: MouseEvent): void {
    if (isEcho(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.type === 'click') release = undefined;
  }

  function onKey({ key }: KeyboardEvent): void {
    // The click that these are about to make is no echo.
    if (key === 'Enter' || key === ' ') [isPressed, release] = [false, undefined];
  }

  const first = { capture: true, signal };
  window.addEventListener('pointerdown', onPress, first);
  window.addEventListener('pointerup', onRelease, first);
  window.addEventListener('pointercancel', onRelease, first);
  window.addEventListener('click', swallow, first);
  window.addEventListener('contextmenu', swallow, first);
  window.addEventListener('keydown', onKey, first);
}
