import type { Coordinate } from '../../model/layout.ts';
import type { PointerBinding } from './bindMouse.ts';

/** A finger that moves further than this many pixels is panning. */
const PAN_PIXELS = 10;
/** A board that scrolled this recently is still gliding, and a finger that lands on it only stops it. */
const GLIDE_MS = 100;

interface TouchActions {
  longPressTime(): number;
  onTap(cell: Coordinate): void;
  /** Returns the function to call when the finger lifts, or else goes on to pan or pinch. */
  onLongPress(cell: Coordinate): (wasLifted: boolean) => void;
}

/** A finger on a cell, for as long as it may be making a move. */
interface Press {
  readonly start: PointerEvent;
  readonly cell: Coordinate;
  readonly timer: number;
  endLongPress?(wasLifted: boolean): void;
}

/** Taps and long presses, by finger or pen. Panning is left to the browser. Returns the function that drops the current touch. */
export function bindTouch(actions: TouchActions, { grid, signal, showPressed }: PointerBinding): () => void {
  let press: Press | undefined;
  let lastGlide = -Infinity;
  let isPanning = false;

  function takePress(): Press | undefined {
    const last = press;
    press = undefined;
    clearTimeout(last?.timer);
    if (last) showPressed([]);
    return last;
  }

  const cancelPress = (): void => takePress()?.endLongPress?.(false);

  function onLongPress(): void {
    if (!press || press.endLongPress) return;
    const held = press;
    showPressed([]);
    held.endLongPress = actions.onLongPress(held.cell);
  }

  function onDown(event: PointerEvent): void {
    const cell = grid.cellOf(event.target);
    if (!cell || event.pointerType === 'mouse' || !event.isPrimary || event.timeStamp - lastGlide < GLIDE_MS) return;
    isPanning = false;
    press = { start: event, cell, timer: window.setTimeout(onLongPress, actions.longPressTime()) };
    showPressed([cell]);
  }

  function onMove({ pointerId, x, y }: PointerEvent): void {
    if (pointerId === press?.start.pointerId && Math.hypot(x - press.start.x, y - press.start.y) > PAN_PIXELS)
      cancelPress();
  }

  function onUp(event: PointerEvent): void {
    onMove(event);
    const lifted = event.pointerId === press?.start.pointerId ? takePress() : undefined;
    if (lifted?.endLongPress) lifted.endLongPress(true);
    else if (lifted) actions.onTap(lifted.cell);
  }

  /** The browser has taken the touch for a pan. Only what scrolls after that is a glide: a hint scrolls the board too. */
  function onCancel(): void {
    isPanning = true;
    cancelPress();
  }

  function onScroll({ timeStamp }: Event): void {
    if (isPanning) lastGlide = timeStamp;
  }

  // A second finger, wherever it lands, means a pinch.
  window.addEventListener('pointerdown', cancelPress, { capture: true, signal });
  grid.element.addEventListener('pointerdown', onDown, { signal });
  grid.element.addEventListener('scroll', onScroll, { signal });
  window.addEventListener('pointermove', onMove, { signal });
  window.addEventListener('pointerup', onUp, { signal });
  window.addEventListener('pointercancel', onCancel, { signal });
  return takePress;
}
