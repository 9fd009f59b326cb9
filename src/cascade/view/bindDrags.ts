import type { Coordinate } from '../../model/layout.ts';
import { isSamePlace } from '../model/CascadeModel.ts';
import type { GemGrid } from './GemGrid.ts';

interface DragActions {
  onDragStart(cell: Coordinate): void;
  /** There is no cell if the drag ends off the board, or the browser breaks it off. */
  onDrop(cell: Coordinate | undefined): void;
}

/** In pixels. A press that slips less than this is still a click, even over the edge of its cell. */
const SLIP = 16;

/** Reports drags from one cell to another, by mouse, pen or finger. Returns what to call when the grid goes. */
export function bindDrags(grid: GemGrid, actions: DragActions): () => void {
  const frame = grid.element;
  let press: { cell: Coordinate; x: number; y: number; isDrag: boolean } | undefined;
  // A pointer's events keep the target that has captured it, so the cell is found by its place.
  const cellUnder = (event: PointerEvent) => grid.cellOf(document.elementFromPoint(event.clientX, event.clientY));

  function end(cell?: Coordinate): void {
    if (press?.isDrag) actions.onDrop(cell);
    press = undefined;
    grid.showDropTarget(undefined);
  }

  frame.addEventListener('pointerdown', (event) => {
    // A second finger makes it a pinch.
    end();
    const cell = grid.cellOf(event.target);
    if (!cell || !event.isPrimary || event.button !== 0) return;
    const pans = event.pointerType !== 'mouse' && !grid.buttonAt(cell).matches('.whole *, [aria-selected]');
    if (!pans) press = { cell, x: event.clientX, y: event.clientY, isDrag: false };
  });
  frame.addEventListener('pointermove', (event) => {
    if (!press) return;
    const cell = cellUnder(event);
    const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
    if (!press.isDrag && distance > SLIP && !isSamePlace(press.cell, cell)) {
      press.isDrag = true;
      // The release now comes here even from off the board, and is no click on a cell.
      frame.setPointerCapture(event.pointerId);
      actions.onDragStart(press.cell);
    }
    if (press.isDrag) grid.showDropTarget(cell);
  });
  frame.addEventListener('pointerup', (event) => end(cellUnder(event)));
  // Left alone, Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  frame.addEventListener('touchmove', (event) => press?.isDrag && event.preventDefault(), { passive: false });
  // This also follows `pointercancel`.
  frame.addEventListener('pointerleave', () => end());

  // A finger must still pan a board that is larger than the screen, so there it drags only the selected gem.
  const observer = new ResizeObserver(() => {
    frame.classList.toggle('whole', frame.scrollWidth <= frame.clientWidth && frame.offsetHeight <= innerHeight);
  });
  for (const box of [frame, document.documentElement]) observer.observe(box);
  return () => observer.disconnect();
}
