import type { Highlight } from '../../coach/advice.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Analysis } from '../../solver/analyse.ts';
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

/** Returns a function that lights these cells and no others, and if it `scrolls` brings the last into view. */
export function highlightOverlay(grid: BoardGrid, { scrolls = true } = {}): (cells: readonly LitCell[]) => void {
  const overlay = new Overlay(grid);
  return (cells) => {
    overlay.clear();
    for (const cell of cells) {
      overlay.write(cell, cell.role === 'move' ? 'data-move' : 'data-hint', cell.role);
      if (cell.needs) overlay.write(cell, 'data-needs', String(cell.needs));
    }
    const last = cells.at(-1);
    if (last && scrolls) bringIntoView(grid, last);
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

/** Scrolls the board alone. `scrollIntoView` would move the page too. */
export function bringIntoView(grid: BoardGrid, cell: Coordinate): void {
  const frame = grid.element.getBoundingClientRect();
  const { x, y } = grid.buttonAt(cell).getBoundingClientRect();
  if (!isInView(grid, cell)) grid.element.scrollBy(x - frame.x - frame.width / 2, y - frame.y - frame.height / 2);
}
