import { CELL_SIZE } from '../../session/parts/options.ts';
import type { Session } from '../../session/Session.ts';
import { type BoardGrid, sizeKey } from '../board/BoardGrid.ts';
import type { GameWindow } from '../GameWindow.ts';
import { PAN_PIXELS } from '../input/bindTouch.ts';

type Point = { readonly x: number; readonly y: number };

const STEP_PIXELS = 4;

const cellSizeOf = (grid: BoardGrid): number => grid.buttonAt(grid.cursor).offsetWidth;
const boxOf = (grid: BoardGrid): DOMRect => grid.element.children[0].getBoundingClientRect();

/** A fitted cell may be larger than any that can be chosen; it is then left fitted, unless it is to shrink. */
function zoomedSize(size: number, change: number): number | undefined {
  if (size > CELL_SIZE.max && change >= 0) return undefined;
  return Math.max(CELL_SIZE.min, Math.min(Math.round(size + change), CELL_SIZE.max));
}

/** Notes which spot of the board is at a point. Returns the function that resizes the cells and scrolls that spot to a point. */
function resizerAt(grid: BoardGrid, { x, y }: Point): (size: number | undefined, to: Point) => void {
  const before = boxOf(grid);
  const across = (x - before.x) / before.width;
  const down = (y - before.y) / before.height;
  return (size, to) => {
    grid.element.style.setProperty('--chosen-cell', size ? `${size}px` : '');
    const box = boxOf(grid);
    grid.element.scrollBy(box.x + across * box.width - to.x, box.y + down * box.height - to.y);
  };
}

/** Makes the cells a step larger or, for -1, smaller. */
export function zoomBy({ board }: GameWindow, { setOptions }: Pick<Session, 'setOptions'>, steps: number): void {
  setOptions({ cellSize: zoomedSize(cellSizeOf(board.grid), steps * STEP_PIXELS) });
}

/** Gives the cells their chosen size, about the middle of the frame. */
export function followZoom({ board: { grid }, watch }: GameWindow): void {
  let shown: number | undefined;
  watch('options', ({ cellSize }) => {
    if (cellSize === shown) return;
    shown = cellSize;
    const { x, y, width, height } = grid.element.getBoundingClientRect();
    const middle = { x: x + width / 2, y: y + height / 2 };
    resizerAt(grid, middle)(cellSize, middle);
  });
}

/** A pinch that ends within so many pixels of the fitted size goes back to fitting. */
const SNAP_PIXELS = 2;

/** Two fingers zoom the cells, and the spot between them stays there. */
export function bindPinch(
  { board: { grid, model }, watch }: GameWindow,
  { setOptions }: Pick<Session, 'setOptions'>,
  stage: HTMLElement,
): void {
  let pinch: { resize: ReturnType<typeof resizerAt>; gap: number; middle: Point; size: number } | undefined;
  let latest: { size: number | undefined; middle: Point } | undefined;

  function follow(first: Touch, second: Touch): void {
    const middle = { x: (first.clientX + second.clientX) / 2, y: (first.clientY + second.clientY) / 2 };
    const gap = Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) || 1;
    pinch ??= { resize: resizerAt(grid, middle), gap, middle, size: cellSizeOf(grid) };
    // Two thumbs that tap at once are no pinch.
    const moved = Math.abs(gap - pinch.gap) + Math.hypot(middle.x - pinch.middle.x, middle.y - pinch.middle.y);
    if (!latest && moved <= PAN_PIXELS) return;
    latest = { size: zoomedSize(pinch.size, pinch.size * (gap / pinch.gap - 1)), middle };
    pinch.resize(latest.size, middle);
  }

  function end(): void {
    if (pinch && latest) {
      const { size, middle } = latest;
      pinch.resize(undefined, middle);
      const cellSize = size && Math.abs(size - cellSizeOf(grid)) > SNAP_PIXELS ? size : undefined;
      pinch.resize(cellSize, middle);
      setOptions({ cellSize });
    }
    pinch = undefined;
    latest = undefined;
  }

  function onTouch(event: TouchEvent): void {
    const [first, second] = event.touches;
    // Two fingers would otherwise pan.
    if (second && event.cancelable) event.preventDefault();
    if (second) follow(first, second);
    else end();
  }

  /** On a touch screen, a cell size suits only the board that it was chosen for. Elsewhere it is kept. */
  function refitEachNewBoardSize(): void {
    let shown = sizeKey(model);
    watch('origin', () => {
      if (shown !== sizeKey(model)) setOptions({ cellSize: undefined });
      shown = sizeKey(model);
    });
  }

  stage.addEventListener('touchstart', refitEachNewBoardSize, { once: true, passive: true });
  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const)
    stage.addEventListener(type, onTouch, { passive: false });
}
