import type { BoardSize, Coordinate } from '../../model/layout.ts';
import { ButtonGrid } from '../../view/ButtonGrid.ts';
import { element } from '../../view/dom.ts';
import { isSamePlace } from '../model/CascadeModel.ts';

/** A grid with a gem in each button. The gems move, and the buttons stay where they are, so the focus does too. */
export class GemGrid extends ButtonGrid {
  /** Holds the combo numbers, which are drawn over the gems. */
  readonly overlay = element('div', { class: 'overlay', 'aria-hidden': 'true' });
  /** Every cell, in reading order. */
  cells: readonly Coordinate[] = [];

  override resize(size: BoardSize): void {
    super.resize(size);
    this.element.append(this.overlay);
    this.cells = [...this.element.querySelectorAll('button')].map((button) => this.cellOf(button) as Coordinate);
    for (const button of this.element.querySelectorAll('button:empty')) button.append(element('i', { class: 'gem' }));
  }

  gemAt(cell: Coordinate): HTMLElement {
    return this.buttonAt(cell).firstElementChild as HTMLElement;
  }

  /** Removes the styles that an animation gave the gem. */
  resetGem(cell: Coordinate): void {
    this.gemAt(cell).style.cssText = '';
  }

  colourAt(cell: Coordinate): number {
    return Number(this.buttonAt(cell).dataset.colour);
  }

  /** The stylesheet picks the gem's picture by this number. */
  setColour(cell: Coordinate, colour: number | undefined): void {
    if (this.colourAt(cell) !== colour) this.buttonAt(cell).dataset.colour = String(colour);
  }

  /** Outlines the cell that a dragged gem would swap with. */
  showDropTarget(cell: Coordinate | undefined): void {
    this.element.querySelector('.drop-target')?.classList.remove('drop-target');
    if (cell) this.buttonAt(cell).classList.add('drop-target');
  }

  showSelected(cell: Coordinate | undefined): void {
    this.element.querySelector('[aria-selected]')?.removeAttribute('aria-selected');
    if (cell) this.buttonAt(cell).setAttribute('aria-selected', 'true');
  }
}

interface DragActions {
  onDragStart(cell: Coordinate): void;
  /** There is no cell if the drag ends off the board, or the browser cancels it. */
  onDrop(cell: Coordinate | undefined): void;
}

/** In pixels. A press that moves less than this is still a click, even over the edge of its cell. */
const DRAG_THRESHOLD = 16;

/** Reports drags from one cell to another, by mouse, pen or finger. Returns the function that cleans up. */
export function bindDrags(grid: GemGrid, actions: DragActions): () => void {
  const frame = grid.element;
  let press: { cell: Coordinate; x: number; y: number; isDrag: boolean } | undefined;
  // The target of a captured pointer's events never changes, so the cell is found from the coordinates.
  const cellUnder = (event: PointerEvent) => grid.cellOf(document.elementFromPoint(event.clientX, event.clientY));

  function endPress(cell?: Coordinate): void {
    if (press?.isDrag) actions.onDrop(cell);
    press = undefined;
    grid.showDropTarget(undefined);
  }

  frame.addEventListener('pointerdown', (event) => {
    // A second finger starts a pinch zoom, which cancels the drag.
    endPress();
    const cell = grid.cellOf(event.target);
    if (!cell || !event.isPrimary || event.button !== 0) return;
    const pans = event.pointerType !== 'mouse' && !grid.buttonAt(cell).matches('.fits-screen *, [aria-selected]');
    if (!pans) press = { cell, x: event.clientX, y: event.clientY, isDrag: false };
  });
  frame.addEventListener('pointermove', (event) => {
    if (!press) return;
    const cell = cellUnder(event);
    const distance = Math.hypot(event.clientX - press.x, event.clientY - press.y);
    if (!press.isDrag && distance > DRAG_THRESHOLD && !isSamePlace(press.cell, cell)) {
      press.isDrag = true;
      // With the pointer captured, a release off the board is still reported, and a release on a cell is not a click.
      frame.setPointerCapture(event.pointerId);
      actions.onDragStart(press.cell);
    }
    if (press.isDrag) grid.showDropTarget(cell);
  });
  frame.addEventListener('pointerup', (event) => endPress(cellUnder(event)));
  // Chromium treats a quick drag as a fling scroll, and would use the next tap to stop it instead of clicking.
  function preventFling(event: Event): void {
    if (press?.isDrag) event.preventDefault();
  }
  frame.addEventListener('touchmove', preventFling, { passive: false });
  // The browser also sends this after `pointercancel`.
  frame.addEventListener('pointerleave', () => endPress());

  // A finger must still pan a board that is larger than the screen, so there it drags only the selected gem.
  const observer = new ResizeObserver(() => {
    const fits = frame.scrollWidth <= frame.clientWidth && frame.offsetHeight <= innerHeight;
    frame.classList.toggle('fits-screen', fits);
  });
  for (const box of [frame, document.documentElement]) observer.observe(box);
  return () => observer.disconnect();
}
