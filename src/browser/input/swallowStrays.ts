import type { ButtonGrid } from '../../view/ButtonGrid.ts';

const DOUBLE_CLICK_MS = 500;
/** How far the two halves of a double click may be apart, in pixels. */
const REACH = { mouse: 6, finger: 30 };

/** A gesture that began for a menu or a button is no move, though the board has come to be under it. */
export function swallowStrays(grid: ButtonGrid, signal: AbortSignal): void {
  let elsewhere: MouseEvent | undefined;

  function isSecondHalf({ x, y, timeStamp, pointerType }: PointerEvent): boolean {
    if (!elsewhere || timeStamp - elsewhere.timeStamp > DOUBLE_CLICK_MS) return false;
    return Math.hypot(x - elsewhere.x, y - elsewhere.y) < REACH[pointerType === 'mouse' ? 'mouse' : 'finger'];
  }

  function onPress(event: PointerEvent): void {
    if (grid.cellOf(event.target) && (isSecondHalf(event) || document.querySelector(':popover-open')))
      event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    elsewhere = grid.cellOf(event.target) ? undefined : event;
  }

  /** Enter clicks a button again and again while it is held, and the focus may have come from another. */
  function onKey(event: KeyboardEvent): void {
    if (event.repeat && (event.key === 'Enter' || event.key === ' ')) event.preventDefault();
  }

  window.addEventListener('pointerdown', onPress, { capture: true, signal });
  window.addEventListener('click', onClick, { capture: true, signal });
  grid.element.addEventListener('keydown', onKey, { signal });
}
