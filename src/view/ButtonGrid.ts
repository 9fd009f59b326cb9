import type { BoardSize, Coordinate } from '../model/layout.ts';
import { element } from './dom.ts';

type Edge = 'top' | 'bottom' | 'left' | 'right';

const KEYS: Record<string, { rows: number; columns: number; edge: Edge } | undefined> = {
  ArrowUp: { rows: -1, columns: 0, edge: 'top' },
  ArrowDown: { rows: 1, columns: 0, edge: 'bottom' },
  ArrowLeft: { rows: 0, columns: -1, edge: 'left' },
  ArrowRight: { rows: 0, columns: 1, edge: 'right' },
  PageUp: { rows: -Infinity, columns: 0, edge: 'top' },
  PageDown: { rows: Infinity, columns: 0, edge: 'bottom' },
  Home: { rows: 0, columns: -Infinity, edge: 'left' },
  End: { rows: 0, columns: Infinity, edge: 'right' },
};

/** A grid of buttons that is one tab stop, with the arrow keys to move in it. It knows no game. */
export class ButtonGrid {
  /** The frame that the grid scrolls in. */
  readonly element: HTMLElement;
  /** Whether a board of this size is shown with its rows standing as columns. Its cells keep their coordinates. */
  turns = (_size: BoardSize): boolean => false;
  isTurned = false;
  readonly #grid: HTMLElement;
  readonly #speech = element('p', { class: 'ms-spoken', 'aria-live': 'polite' });
  readonly #edges: Record<Edge, string>;
  /** As they are seen. */
  #buttons: HTMLButtonElement[][] = [];
  #cursor: Coordinate = { row: 0, column: 0 };

  constructor(label: string, edges: Record<Edge, string>) {
    this.#edges = edges;
    this.#grid = element('div', { class: 'ms-grid', role: 'grid', 'aria-label': label });
    this.element = element('div', { class: 'ms-frame' }, this.#grid, this.#speech);
    this.#grid.addEventListener('keydown', (event) => this.#onKey(event));
    this.#grid.addEventListener('focusin', (event) => this.moveCursor(this.cellOf(event.target) ?? this.#cursor));
  }

  /** The cell that has the focus, or will get it. */
  get cursor(): Coordinate {
    return this.#cursor;
  }

  /** Makes the buttons. At the same size the old ones stay, and so does the focus. */
  resize(size: BoardSize): void {
    const wasTurned = this.isTurned;
    this.isTurned = this.turns(size);
    const { row: height, column: width } = this.asSeen({ row: size.rowCount, column: size.columnCount });
    if (this.#buttons.length === height && this.#buttons[0].length === width && this.isTurned === wasTurned) return;
    const hadFocus = this.#grid.contains(document.activeElement);
    const [down, across] = this.isTurned ? ['data-column', 'data-row'] : ['data-row', 'data-column'];
    // Copying one row is much quicker than making every button anew.
    const pattern = element('div', { role: 'row' });
    for (let index = 0; index < width; index++) {
      pattern.append(element('button', { type: 'button', role: 'gridcell', tabindex: -1, [across]: index }));
    }
    const rows = Array.from({ length: height }, () => pattern.cloneNode(true) as HTMLElement);
    this.#buttons = rows.map((row) => [...row.querySelectorAll('button')]);
    for (const [index, buttons] of this.#buttons.entries()) {
      for (const button of buttons) button.setAttribute(down, String(index));
    }
    this.#grid.replaceChildren(...rows);
    this.element.style.setProperty('--rows', String(height));
    this.element.style.setProperty('--columns', String(width));
    const { row, column } = this.#cursor;
    this.#cursor = { row: Math.min(row, size.rowCount - 1), column: Math.min(column, size.columnCount - 1) };
    this.buttonAt(this.#cursor).tabIndex = 0;
    if (hadFocus) this.focus();
  }

  /** Where a cell is seen; and so also the cell that is seen at a place. */
  asSeen({ row, column }: Coordinate): Coordinate {
    return this.isTurned ? { row: column, column: row } : { row, column };
  }

  buttonAt(cell: Coordinate): HTMLButtonElement {
    const { row, column } = this.asSeen(cell);
    return this.#buttons[row][column];
  }

  /** The cell that an event's target belongs to, if it is one of this grid's. */
  cellOf(target: EventTarget | null): Coordinate | undefined {
    const button = target instanceof Element ? target.closest('button') : null;
    if (!button || !this.#grid.contains(button)) return undefined;
    return { row: Number(button.dataset.row), column: Number(button.dataset.column) };
  }

  focus(cell: Coordinate = this.#cursor): void {
    this.buttonAt(cell).focus();
  }

  /** Tells a screen reader. Each sentence is a new node, so that a repeated one is said again. */
  say(sentence: string): void {
    this.#speech.replaceChildren(sentence);
  }

  moveCursor(cell: Coordinate): void {
    this.buttonAt(this.#cursor).tabIndex = -1;
    this.buttonAt(cell).tabIndex = 0;
    this.#cursor = cell;
  }

  #onKey(event: KeyboardEvent): void {
    const step = KEYS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = this.asSeen(this.cellOf(event.target) ?? this.#cursor);
    const row = Math.max(0, Math.min(from.row + step.rows, this.#buttons.length - 1));
    const column = Math.max(0, Math.min(from.column + step.columns, this.#buttons[0].length - 1));
    if (row === from.row && column === from.column) this.say(this.#edges[step.edge]);
    else this.focus(this.asSeen({ row, column }));
  }
}
