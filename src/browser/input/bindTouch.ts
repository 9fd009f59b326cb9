import type { Coordinate } from '../../model/layout.ts';
import type { PointerBinding } from './bindMouse.ts';

const LONG_PRESS_MS = 350;
/** A finger that moves further than this many pixels is panning. */
const SLOP = 10;

interface TouchActions {
  onTap(cell: Coordinate): void;
  onLongPress(cell: Coordinate): void;
}

/** Taps and long presses, by finger or pen. Panning is left to the browser. Returns the function that forgets a touch. */
export function bindTouch(actions: TouchActions, { grid, signal, showPressed }: PointerBinding): () => void {
  let finger: PointerEvent | undefined;
  /** The cell under the finger, for as long as the touch may still become a tap or a long press. */
  let cell: Coordinate | undefined;
  let timer: number | undefined;

  function settle(action?: keyof TouchActions): void {
    const touched = cell;
    cell = undefined;
    clearTimeout(timer);
    showPressed([]);
    if (touched && action) actions[action](touched);
  }

  function onDown(event: PointerEvent): void {
    if (event.pointerType === 'mouse') return;
    settle();
    // A second finger means a pinch.
    if (finger) return;
    cell = grid.cellOf(event.target);
    if (!cell) return;
    finger = event;
    showPressed([cell]);
    timer = window.setTimeout(() => settle('onLongPress'), LONG_PRESS_MS);
  }

  function onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId === finger?.pointerId && Math.hypot(clientX - finger.clientX, clientY - finger.clientY) > SLOP)
      settle();
  }

  function onUp(event: PointerEvent): void {
    if (event.pointerId !== finger?.pointerId) return;
    onMove(event);
    finger = undefined;
    settle('onTap');
  }

  grid.element.addEventListener('pointerdown', onDown, { signal });
  window.addEventListener('pointermove', onMove, { signal });
  window.addEventListener('pointerup', onUp, { signal });
  // Android has a long press of its own, which may come before ours, after it or never. The first one counts.
  window.addEventListener('contextmenu', () => finger && settle('onLongPress'), { capture: true, signal });

  return () => {
    finger = undefined;
    settle();
  };
}
