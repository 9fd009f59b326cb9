import type { BoardSize, Coordinate } from '../../model/layout.ts';
import { ButtonGrid } from '../../view/ButtonGrid.ts';
import type { BoardWording } from '../../view/View.ts';

/** A board whose cells can be this many pixels wide is not turned. */
const WIDE_CELL = 36;

export function sizeKey({ rowCount, columnCount }: BoardSize): string {
  return `${rowCount}x${columnCount}`;
}

/**
 * A ButtonGrid that stands a wide board upright in a tall window, with its rows as columns. Callers give and get the
 * model's coordinates; only the grid inside works in those of the screen.
 */
export class BoardGrid {
  readonly element: HTMLElement;
  isTurned = false;
  readonly #grid: ButtonGrid;
  readonly #mayTurn: boolean;

  constructor({ board, edges }: BoardWording, mayTurn: boolean) {
    this.#grid = new ButtonGrid(board, edges);
    this.#mayTurn = mayTurn;
    this.element = this.#grid.element;
  }

  get cursor(): Coordinate {
    return this.asSeen(this.#grid.cursor);
  }

  shouldTurn({ rowCount, columnCount }: BoardSize): boolean {
    return this.#mayTurn && columnCount > rowCount && innerHeight > innerWidth && columnCount * WIDE_CELL > innerWidth;
  }

  resize(size: BoardSize): void {
    const wasTurned = this.isTurned;
    this.isTurned = this.shouldTurn(size);
    this.#grid.resize(this.sizeAsSeen(size));
    if (!this.isTurned && !wasTurned) return;
    // The markup names each cell as the model does.
    for (let row = 0; row < size.rowCount; row++) {
      for (let column = 0; column < size.columnCount; column++) {
        Object.assign(this.buttonAt({ row, column }).dataset, { row, column });
      }
    }
  }

  /** Converts the model's coordinates to the screen's, or back: the swap is its own inverse. */
  asSeen({ row, column }: Coordinate): Coordinate {
    return this.isTurned ? { row: column, column: row } : { row, column };
  }

  sizeAsSeen({ rowCount, columnCount }: BoardSize): BoardSize {
    return this.isTurned ? { rowCount: columnCount, columnCount: rowCount } : { rowCount, columnCount };
  }

  buttonAt(cell: Coordinate): HTMLButtonElement {
    return this.#grid.buttonAt(this.asSeen(cell));
  }

  cellOf(target: EventTarget | null): Coordinate | undefined {
    const seen = this.#grid.cellOf(target);
    return seen && this.asSeen(seen);
  }

  focus(cell = this.cursor): void {
    this.#grid.focus(this.asSeen(cell));
  }

  moveCursor(cell: Coordinate): void {
    this.#grid.moveCursor(this.asSeen(cell));
  }

  say(sentence: string): void {
    this.#grid.say(sentence);
  }
}
