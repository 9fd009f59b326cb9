export interface Cell {
  readonly mined: boolean;
  flagged: boolean;
  opened: boolean;
}

/** Minesweeper cut down to one row, with no digits and no way to win. */
export class Model {
  readonly cells: readonly Cell[];
  readonly #listeners: (() => void)[] = [];

  /** In a row such as `..*..`, the star is a mine. */
  constructor(row: string) {
    this.cells = [...row].map((sign) => ({ mined: sign === '*', flagged: false, opened: false }));
  }

  get lost(): boolean {
    return this.cells.some((cell) => cell.mined && cell.opened);
  }

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  open(index: number): void {
    const cell = this.cells[index];
    /* STARTER 1
    if (!cell || cell.opened || this.lost) return;
    SOLUTION */
    if (!cell || cell.opened || cell.flagged || this.lost) return;
    // END
    cell.opened = true;
    this.#announce();
  }

  toggleFlag(index: number): void {
    const cell = this.cells[index];
    if (!cell || cell.opened || this.lost) return;
    cell.flagged = !cell.flagged;
    this.#announce();
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }
}
