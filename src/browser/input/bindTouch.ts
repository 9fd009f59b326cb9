import type { Coordinate } from '../../model/layout.ts';
import type { PointerBinding } from './bindMouse.ts';

/** A finger that moves further than this many pixels is panning or pinching. */
export const PAN_PIXELS = 10;
/** A board that scrolled this recently is still gliding, and a finger that lands on it only stops it. */
const GLIDE_MS = 100;
/** A swipe this quick, in pixels a millisecond, glides for at least so long, even if a busy page has yet to show it. */
const FLICK = { speed: 0.8, milliseconds: 400 };

/** To be called when the finger of a long press lifts, or else goes on to pan or pinch. */
type EndLongPress = (wasLifted: boolean) => void;

interface TouchActions {
  longPressTime(): number;
  onTap(cell: Coordinate): void;
  /** Returns nothing where a long press means nothing, as on a number. The press is then a tap, however long. */
  onLongPress(cell: Coordinate): EndLongPress | undefined;
}

/** A finger on a cell, for as long as it may be making a move. */
interface Press {
  readonly start: PointerEvent;
  readonly cell: Coordinate;
  readonly timer: number;
  /** Another finger was down as well: two thumbs overlap, or a pinch is about to begin. */
  hasCompany: boolean;
  endLongPress?: EndLongPress;
}

/**
 * Taps and long presses, by finger or pen. Panning is left to the browser. A press is judged by the times of its events,
 * and not by when a busy page hears of them. Returns the function that drops the current touches.
 */
export function bindTouch(actions: TouchActions, { grid, signal, showPressed }: PointerBinding): () => void {
  const presses = new Map<number, Press>();
  let glideEnd = -Infinity;
  let lastTouch: TouchEvent | undefined;
  let isPanning = false;

  const showPresses = (): void =>
    showPressed([...presses.values()].filter((press) => !press.endLongPress).map(({ cell }) => cell));

  function take(pointerId: number): Press | undefined {
    const press = presses.get(pointerId);
    presses.delete(pointerId);
    clearTimeout(press?.timer);
    if (press) showPresses();
    return press;
  }

  function cancelAll(): void {
    for (const pointerId of presses.keys()) take(pointerId)?.endLongPress?.(false);
  }

  function onHeld(pointerId: number): void {
    const press = presses.get(pointerId);
    if (!press || press.hasCompany) return;
    press.endLongPress = actions.onLongPress(press.cell);
    showPresses();
  }

  function onDown(event: PointerEvent): void {
    const cell = grid.cellOf(event.target);
    if (!cell || event.pointerType === 'mouse' || event.timeStamp < glideEnd) return;
    for (const other of presses.values()) other.hasCompany = true;
    const timer = window.setTimeout(onHeld, actions.longPressTime(), event.pointerId);
    presses.set(event.pointerId, { start: event, cell, timer, hasCompany: !event.isPrimary });
    showPresses();
  }

  /** The browser knows of a glide even when the page has been too busy to hear it scroll, and lets no one cancel that touch. */
  function onTouchStart(event: TouchEvent): void {
    lastTouch = event;
    if (isPanning && !event.cancelable) cancelAll();
    else if (presses.size > 0) isPanning = false;
  }

  /** A pan ends a finger's pointer events, but not its touch events. */
  function onTouchEnd(event: TouchEvent): void {
    if (lastTouch && isFlick(lastTouch, event)) glideEnd = event.timeStamp + FLICK.milliseconds;
  }

  function onMove({ pointerId, x, y }: PointerEvent): void {
    const start = presses.get(pointerId)?.start;
    if (!start || Math.hypot(x - start.x, y - start.y) <= PAN_PIXELS) return;
    onPan();
  }

  function onUp(event: PointerEvent): void {
    onMove(event);
    const press = take(event.pointerId);
    if (!press) return;
    const isLong = event.timeStamp - press.start.timeStamp >= actions.longPressTime();
    // Two fingers that rested and then lifted meant a pinch, and make no move.
    const isHeldAlone = isLong && !press.hasCompany;
    const endLongPress = press.endLongPress ?? (isHeldAlone ? actions.onLongPress(press.cell) : undefined);
    endLongPress?.(isHeldAlone);
    if (!isLong || (isHeldAlone && !endLongPress)) actions.onTap(press.cell);
  }

  /** Only what scrolls after a pan is a glide: a hint scrolls the board too. */
  function onPan(): void {
    isPanning = true;
    cancelAll();
  }

  function onScroll({ timeStamp }: Event): void {
    if (isPanning) glideEnd = Math.max(glideEnd, timeStamp + GLIDE_MS);
  }

  grid.element.addEventListener('pointerdown', onDown, { signal });
  grid.element.addEventListener('touchstart', onTouchStart, { signal, passive: false });
  grid.element.addEventListener('touchend', onTouchEnd, { signal });
  grid.element.addEventListener('scroll', onScroll, { signal });
  window.addEventListener('pointermove', onMove, { signal });
  window.addEventListener('pointerup', onUp, { signal });
  window.addEventListener('pointercancel', onPan, { signal });
  // A second finger off the board is half of a pinch.
  window.addEventListener('pointerdown', ({ target }) => grid.cellOf(target) ?? cancelAll(), { capture: true, signal });
  return () => {
    for (const pointerId of presses.keys()) take(pointerId);
  };
}

function isFlick(start: TouchEvent, end: TouchEvent): boolean {
  const [from] = start.changedTouches;
  const [to] = end.changedTouches;
  const distance = Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
  const isSameFinger = from.identifier === to.identifier;
  return isSameFinger && distance > Math.max(PAN_PIXELS, FLICK.speed * (end.timeStamp - start.timeStamp));
}
