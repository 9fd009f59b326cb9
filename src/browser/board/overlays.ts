import type { Highlight } from '../../coach/advice.ts';
import type { BoardSize, Coordinate } from '../../model/layout.ts';
import type { Analysis } from '../../solver/analyse.ts';
import { svg } from '../widgets/art.ts';
import type { BoardGrid } from './BoardGrid.ts';
import type { BoardView } from './BoardView.ts';

/** `move` is the move under review; `start` is where a board needs no guess from. */
type LitCell = Omit<Highlight, 'role'> & { readonly role: Highlight['role'] | 'move' | 'start' };

/** Attributes laid over a view's buttons, which the stylesheet draws. The view knows nothing of them. */
class Overlay {
  readonly #grid: BoardGrid;
  #written: [button: HTMLElement, attribute: string][] = [];

  constructor(grid: BoardGrid) {
    this.#grid = grid;
  }

  write(cell: Coordinate, attribute: string, value: string): void {
    const button = this.#grid.buttonAt(cell);
    button.setAttribute(attribute, value);
    this.#written.push([button, attribute]);
  }

  clear(): void {
    for (const [button, attribute] of this.#written) button.removeAttribute(attribute);
    this.#written = [];
  }
}

/** Returns a function that lights these cells and no others. If it `scrolls`, it brings into view all or some of them. */
export function highlightOverlay(
  grid: BoardGrid,
  { scrolls = true } = {},
): (cells: readonly LitCell[], inView?: readonly Coordinate[]) => void {
  const overlay = new Overlay(grid);
  return (cells, inView = cells) => {
    overlay.clear();
    for (const cell of cells) {
      overlay.write(cell, cell.role === 'move' ? 'data-move' : 'data-hint', cell.role);
      if (cell.needs) overlay.write(cell, 'data-needs', String(cell.needs));
    }
    if (scrolls) bringIntoView(grid, inView);
  };
}

/** Returns a function that shows each closed cell's chance of a mine, or without an analysis takes them away. */
export function oddsOverlay({ grid, model, locale: { coach, hints } }: BoardView): (analysis?: Analysis) => void {
  const overlay = new Overlay(grid);
  return (analysis) => {
    overlay.clear();
    if (!analysis) return;
    const descriptions = new Map<number, string>();
    for (const [index, cell] of model.getRows().flat().entries()) {
      if (cell.state === 'opened') continue;
      const chance = analysis.probabilities[index];
      const isProven = chance === 0 || chance === 1;
      const exact = isProven || analysis.exact;
      // Only a proof is shown as 0 or 100.
      const percent = isProven ? chance * 100 : Math.max(1, Math.min(Math.round(chance * 100), 99));
      const description = descriptions.get(chance) ?? hints.risk(coach.odds(chance, exact));
      const isWrongFlag = chance === 0 && cell.state === 'flagged';
      descriptions.set(chance, description);
      overlay.write(cell, 'data-odds', `${exact ? '' : '~'}${percent}`);
      overlay.write(cell, 'aria-description', isWrongFlag ? hints.wrongFlag : description);
    }
  };
}

export function isInView(grid: BoardGrid, cell: Coordinate): boolean {
  const frame = grid.element.getBoundingClientRect();
  const { left, right, top, bottom } = grid.buttonAt(cell).getBoundingClientRect();
  return left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
}

/** All of the cells, or if they are too far apart the last. It scrolls the board alone: `scrollIntoView` would move the page. */
export function bringIntoView(grid: BoardGrid, cells: readonly Coordinate[]): void {
  if (cells.every((cell) => isInView(grid, cell))) return;
  const frame = grid.element.getBoundingClientRect();
  const boxes = cells.map((cell) => grid.buttonAt(cell).getBoundingClientRect());
  const stepToMiddle = (start: 'left' | 'top', end: 'right' | 'bottom'): number => {
    const from = Math.min(...boxes.map((box) => box[start]));
    const to = Math.max(...boxes.map((box) => box[end]));
    const last = boxes[boxes.length - 1];
    const middle = to - from > frame[end] - frame[start] ? last[start] + last[end] : from + to;
    return (middle - frame[start] - frame[end]) / 2;
  };
  grid.element.scrollBy(stepToMiddle('left', 'right'), stepToMiddle('top', 'bottom'));
}

/** A drawing over the board, in which a cell is one unit wide. */
export function drawingOn(grid: BoardGrid, size: BoardSize, ...shapes: SVGElement[]): void {
  const { rowCount, columnCount } = grid.sizeAsSeen(size);
  grid.element.append(
    svg('svg', { class: 'drawing', viewBox: `0 0 ${columnCount} ${rowCount}`, 'aria-hidden': 'true' }, ...shapes),
  );
}

/** A place on the board, in cells from its top left corner, as a point of such a drawing. */
export function pointOn(grid: BoardGrid, place: Coordinate): string {
  const { row, column } = grid.asSeen(place);
  return `${column} ${row}`;
}
