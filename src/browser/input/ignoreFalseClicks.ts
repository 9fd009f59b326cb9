import type { BoardGrid } from '../board/BoardGrid.ts';

/** How long after a release the browser may still send its `click` or `contextmenu`. */
const FOLLOW_UP_MS = 500;

/**
 * After a real press, `click` and `contextmenu` only repeat what the mouse or touch binding has dealt with, so they
 * are stopped on their way to the board. Keys, screen readers and voice control send them with no press, and those pass.
 */
export function ignoreClicksAfterPresses(grid: BoardGrid, signal: AbortSignal): void {
  let isPressed = false;
  let release: PointerEvent | undefined;

  function isHandled({ target, timeStamp }: Event): boolean {
    if (isPressed) return true;
    if (!release || timeStamp - release.timeStamp > FOLLOW_UP_MS) return false;
    // A finger's click may be nudged onto the cell beside it, or land on a card that its own move has brought up.
    return release.target === target || release.pointerType !== 'mouse';
  }

  function onPress({ target, pointerType, buttons }: PointerEvent): void {
    isPressed = grid.cellOf(target) !== undefined && (pointerType !== 'mouse' || buttons !== 0);
    release = undefined;
  }

  function onRelease(event: PointerEvent): void {
    if (isPressed) release = event;
    isPressed = false;
  }

  function onClick(event: MouseEvent): void {
    if (isHandled(event)) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (event.type === 'click') release = undefined;
  }

  function onKey({ key }: KeyboardEvent): void {
    // The click that these keys are about to make must pass.
    if (key !== 'Enter' && key !== ' ') return;
    isPressed = false;
    release = undefined;
  }

  const capturing = { capture: true, signal };
  window.addEventListener('pointerdown', onPress, capturing);
  window.addEventListener('pointerup', onRelease, capturing);
  window.addEventListener('pointercancel', onRelease, capturing);
  window.addEventListener('click', onClick, capturing);
  window.addEventListener('contextmenu', onClick, capturing);
  window.addEventListener('keydown', onKey, capturing);
}

const DOUBLE_CLICK_MS = 500;
/** How far the two halves of a double click may be apart, in pixels. */
const DOUBLE_CLICK_PIXELS = { mouse: 6, finger: 30 };

type Part = 'cell' | 'tools' | 'footer' | 'other';

/** For each part of the window, those in whose place it can appear between the two halves of a double click. */
const REPLACES: Record<Part, readonly Part[]> = {
  cell: ['tools', 'footer', 'other'],
  tools: ['footer', 'other'],
  footer: ['cell'],
  other: [],
};

/** A gesture that began for one thing works no other that has since come under the pointer: a cell, a tool or a card. */
export function ignoreStrayClicks(grid: BoardGrid, signal: AbortSignal): void {
  let last: { event: MouseEvent; part: Part } | undefined;
  let pressed: Part = 'other';
  let isStray = false;

  function partOf(target: Element): Part {
    if (grid.cellOf(target)) return 'cell';
    return (['tools', 'footer'] as const).find((name) => target.closest(`.${name}`)) ?? 'other';
  }

  function isRepeat({ x, y, timeStamp, pointerType }: PointerEvent): boolean {
    if (!last || !REPLACES[pressed].includes(last.part)) return false;
    if (timeStamp - last.event.timeStamp > DOUBLE_CLICK_MS) return false;
    const limit = pointerType === 'mouse' ? DOUBLE_CLICK_PIXELS.mouse : DOUBLE_CLICK_PIXELS.finger;
    return Math.hypot(x - last.event.x, y - last.event.y) < limit;
  }

  function onPress(event: PointerEvent): void {
    pressed = partOf(event.target as Element);
    const closesPopup = pressed === 'cell' && document.querySelector(':popover-open, .tabs form') !== null;
    isStray = closesPopup || isRepeat(event);
    if (isStray) event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    // A click made by a key has no position.
    if (event.detail === 0) return;
    if (isStray) {
      event.preventDefault();
      event.stopPropagation();
    }
    // Only the second half of a double click is stray, and not every click that follows it in the same place.
    last = isStray ? undefined : { event, part: pressed };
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
