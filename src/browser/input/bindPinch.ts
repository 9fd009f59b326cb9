import type { GameWindow } from '../window/GameWindow.ts';
import { cellSizeOf, grip, type Point, zoomedSize } from '../window/zoom.ts';

/** A pinch that ends within so many pixels of the fitted size goes back to fitting. */
const SNAP = 2;

/** Two fingers zoom the cells, and keep hold of the spot between them. */
export function bindPinch({ session, grid, watch }: GameWindow, stage: HTMLElement): void {
  let pinch: { resize: ReturnType<typeof grip>; gap: number; size: number } | undefined;
  let latest: { size: number | undefined; middle: Point };

  function follow(first: Touch, second: Touch): void {
    const middle = { x: (first.clientX + second.clientX) / 2, y: (first.clientY + second.clientY) / 2 };
    const gap = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) || 1;
    pinch ??= { resize: grip(grid, middle), gap, size: cellSizeOf(grid) };
    latest = { size: zoomedSize(pinch.size, pinch.size * (gap / pinch.gap - 1)), middle };
    pinch.resize(latest.size, middle);
  }

  function end(): void {
    if (!pinch) return;
    const { size, middle } = latest;
    pinch.resize(undefined, middle);
    const cellSize = size && Math.abs(size - cellSizeOf(grid)) > SNAP ? size : undefined;
    pinch.resize(cellSize, middle);
    pinch = undefined;
    session.setOptions({ cellSize });
  }

  function onTouch(event: TouchEvent): void {
    const [first, second] = event.touches;
    // Two fingers would otherwise pan.
    if (second && event.cancelable) event.preventDefault();
    if (second) follow(first, second);
    else end();
  }

  // A zoom suits the board that it was made for.
  const sizeOfBoard = (): string => `${session.model.rowCount}x${session.model.columnCount}`;
  let shown = sizeOfBoard();
  watch('origin', () => {
    if (shown !== sizeOfBoard()) session.setOptions({ cellSize: undefined });
    shown = sizeOfBoard();
  });
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const)
    stage.addEventListener(type, onTouch, { passive: false });
}
