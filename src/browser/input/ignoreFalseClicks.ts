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

const DOUBLE_CLICK_MS = 500;
/** How far the two halves of a double click may be apart, in pixels. */
const REACH = { mouse: 6, finger: 30 };

const isTool = (target: EventTarget | null): boolean => Boolean((target as Element).closest?.('.tools'));

/** A gesture that began for a menu or a button does nothing else, though the board or a tool has come to be under it. */
export function swallowStrays(grid: ButtonGrid, signal: AbortSignal): void {
  let last: { event: MouseEvent; wasTool: boolean } | undefined;
  let isStray = false;

  function isRepeat({ x, y, timeStamp, pointerType }: PointerEvent): boolean {
    if (!last || timeStamp - last.event.timeStamp > DOUBLE_CLICK_MS) return false;
    return Math.hypot(x - last.event.x, y - last.event.y) < REACH[pointerType === 'mouse' ? 'mouse' : 'finger'];
  }

  function onPress(event: PointerEvent): void {
    if (!grid.cellOf(event.target)) isStray = isTool(event.target) && !last?.wasTool && isRepeat(event);
    else isStray = isRepeat(event) || document.querySelector(':popover-open, .tabs form') !== null;
    if (isStray) event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    // A key's click is at no place.
    if (event.detail === 0) return;
    if (isStray) event.stopPropagation();
    if (isStray || !grid.cellOf(event.target)) last = { event, wasTool: !isStray && isTool(event.target) };
    isStray = false;
  }

  /** Enter clicks a button again and again while it is held, and the focus may have come from another. */
  function onKey(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  }

  window.addEventListener('pointerdown', onPress, { capture: true, signal });
  window.addEventListener('click', onClick, { capture: true, signal });
  grid.element.addEventListener('keydown', onKey, { signal });
}
