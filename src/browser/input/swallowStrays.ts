import type { ButtonGrid } from '../../view/ButtonGrid.ts';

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
