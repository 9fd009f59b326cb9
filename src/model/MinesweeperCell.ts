export type CellState = 'closed' | 'opened' | 'flagged' | 'questioned';

/** One square of the board. It guards its own state, and knows nothing of its neighbours. */
export class MinesweeperCell {
  readonly row: number;
  readonly column: number;
  mined = false;
  /** The cell's number: how many mines are around it. It is 0 until the cell opens, so that it gives nothing away. */
  counter = 0;
  #state: CellState = 'closed';

  constructor(row: number, column: number) {
    this.row = row;
    this.column = column;
  }

  get state(): CellState {
    return this.#state;
  }

  /** Opens the cell, unless a flag protects it. Returns whether anything changed. */
  open(): boolean {
    if (this.#state === 'opened' || this.#state === 'flagged') return false;
    this.#state = 'opened';
    return true;
  }

  /** Goes round closed → flagged → questioned → closed. Returns whether anything changed. */
  nextMark(questionMarks = true): boolean {
    if (this.#state === 'opened') return false;
    if (this.#state === 'closed') this.#state = 'flagged';
    else if (this.#state === 'flagged' && questionMarks) this.#state = 'questioned';
    else this.#state = 'closed';
    return true;
  }

  /** Flags the cell, whatever mark it has. */
  flag(): void {
    if (this.#state !== 'opened') this.#state = 'flagged';
  }
}
