import type { BoardSize, Coordinate } from '../model/layout.ts';
import { element, setSpokenText } from './dom.ts';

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
  readonly #grid: HTMLElement;
  readonly #speech = element('p', { class: 'ms-spoken', 'aria-live': 'polite' });
  readonly #edges: Record<Edge, string>;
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

  /** Makes the buttons, which name their cells for scripts and tests. At the same size the old ones stay. */
  resize({ rowCount, columnCount }: BoardSize): void {
    if (this.#buttons.length === rowCount && this.#buttons[0].length === columnCount) return;
    const hadFocus = this.#grid.contains(document.activeElement);
    // Copying one row is much quicker than making every button anew.
    const firstRow = element('div', { role: 'row' });
    for (let column = 0; column < columnCount; column++) {
      firstRow.append(element('button', { type: 'button', role: 'gridcell', tabindex: -1, 'data-column': column }));
    }
    const rows = Array.from({ length: rowCount }, () => firstRow.cloneNode(true) as HTMLElement);
    this.#buttons = rows.map((row) => [...row.querySelectorAll('button')]);
    for (const [row, buttons] of this.#buttons.entries()) {
      for (const button of buttons) button.setAttribute('data-row', String(row));
    }
    this.#grid.replaceChildren(...rows);
    this.element.style.setProperty('--rows', String(rowCount));
    this.element.style.setProperty('--columns', String(columnCount));
    this.#cursor = this.#keepOnBoard(this.#cursor);
    this.buttonAt(this.#cursor).tabIndex = 0;
    if (hadFocus) this.focus();
  }

  buttonAt({ row, column }: Coordinate): HTMLButtonElement {
    return this.#buttons[row][column];
  }

  /** The cell that an event's target belongs to, if it is one of this grid's. */
  cellOf(target: EventTarget | null): Coordinate | undefined {
    const button = target instanceof Element ? target.closest('button') : null;
    if (!button?.parentElement || !this.#grid.contains(button)) return undefined;
    const row = [...this.#grid.children].indexOf(button.parentElement);
    return { row, column: this.#buttons[row].indexOf(button) };
  }

  focus(cell: Coordinate = this.#cursor): void {
    this.buttonAt(cell).focus();
  }

  /** Tells a screen reader. */
  say(sentence: string): void {
    setSpokenText(this.#speech, sentence);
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
    const from = this.cellOf(event.target) ?? this.#cursor;
    // With Ctrl, Home and End go on to the first and the last cell of the grid.
    const rows = event.ctrlKey && !Number.isFinite(step.columns) ? step.columns : step.rows;
    const to = this.#keepOnBoard({ row: from.row + rows, column: from.column + step.columns });
    if (to.row === from.row && to.column === from.column) this.say(this.#edges[step.edge]);
    else this.focus(to);
  }

  #keepOnBoard({ row, column }: Coordinate): Coordinate {
    return {
      row: Math.max(0, Math.min(row, this.#buttons.length - 1)),
      column: Math.max(0, Math.min(column, this.#buttons[0].length - 1)),
    };
  }
}
