import { CELL_SIZE } from '../../storage/options.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import type { GameWindow } from './GameWindow.ts';

/** A pinch that ends within so many pixels of the fitted size goes back to fitting. */
const SNAP = 2;

type Point = { readonly x: number; readonly y: number };

export const cellSizeOf = (grid: ButtonGrid): number => grid.buttonAt(grid.cursor).offsetWidth;

/** A fitted cell may be larger than any that can be chosen; it is then left fitted, unless it is to shrink. */
export function zoomedSize(size: number, change: number): number | undefined {
  if (size > CELL_SIZE.max && change >= 0) return undefined;
  return Math.max(CELL_SIZE.min, Math.min(Math.round(size + change), CELL_SIZE.max));
}

/** Gives the cells their chosen size, and lets two fingers choose it. */
export function followZoom({ session, grid, watch }: GameWindow): void {
  const frame = grid.element;
  const boardBox = (): DOMRect => frame.children[0].getBoundingClientRect();
  let shownSize: number | undefined;
  let pinch: { share: Point; middle: Point; gap: number; size: number } | undefined;

  /** How far across and down the board a point of the screen is, from 0 to 1. */
  function shareAt({ x, y }: Point): Point {
    const box = boardBox();
    return { x: (x - box.x) / box.width, y: (y - box.y) / box.height };
  }

  /** Scrolls so that this part of the board is at that point. */
  function resize(size: number | undefined, share: Point, at: Point): void {
    shownSize = size;
    frame.style.setProperty('--chosen-cell', size ? `${size}px` : '');
    const box = boardBox();
    frame.scrollBy(box.x + share.x * box.width - at.x, box.y + share.y * box.height - at.y);
  }

  function onTouch(event: TouchEvent): void {
    const [first, second] = event.touches;
    if (!second) {
      endPinch();
      return;
    }
    // Two fingers would otherwise pan.
    if (event.cancelable) event.preventDefault();
    const middle = { x: (first.clientX + second.clientX) / 2, y: (first.clientY + second.clientY) / 2 };
    const gap = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) || 1;
    pinch = { share: shareAt(middle), gap, size: cellSizeOf(grid), ...pinch, middle };
    resize(zoomedSize(pinch.size, pinch.size * (gap / pinch.gap - 1)), pinch.share, middle);
  }

  function endPinch(): void {
    if (!pinch) return;
    const [{ share, middle }, size] = [pinch, shownSize];
    pinch = undefined;
    resize(undefined, share, middle);
    if (size && Math.abs(size - cellSizeOf(grid)) > SNAP) resize(size, share, middle);
    session.setOptions({ cellSize: shownSize });
  }

  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const)
    frame.closest<HTMLElement>('.stage')?.addEventListener(type, onTouch, { passive: false });
  watch('options', ({ cellSize }) => {
    if (cellSize === shownSize) return;
    const { x, y, width, height } = frame.getBoundingClientRect();
    const middle = { x: x + width / 2, y: y + height / 2 };
    resize(cellSize, shareAt(middle), middle);
  });
}
