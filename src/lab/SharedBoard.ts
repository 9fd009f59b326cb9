import { readLink, writeLink } from '../formats/link.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import type { MinesweeperModel } from '../model/MinesweeperModel.ts';

/** Gives a whole room the same board, through the page's address. */
export class SharedBoard {
  readonly #model: MinesweeperModel;
  /** The cell that was opened first, if that was safe. */
  #start: Coordinate | undefined;
  #startedOn: string | undefined;

  constructor(model: MinesweeperModel) {
    this.#model = model;
    model.subscribe((change) => {
      // A retry keeps the mines, and so their first move.
      if (change.kind === 'start' && this.#minesText() !== this.#startedOn) this.#start = undefined;
      if (change.kind === 'open' && model.moveCount === 1 && !model.loss)
        [this.#start, this.#startedOn] = [change, this.#minesText()];
    });
  }

  /** Plays the board that the link names, if it names one. A broken link throws a FormatError and changes nothing. */
  follow(hash: string): void {
    const link = readLink(hash);
    if (!link) return;
    this.#model.loadLayout(link.layout);
    if (link.start) this.#model.openCell(link.start.row, link.start.column);
  }

  /** Until the first open there are no mines to share, so the unflagged cell nearest the middle is opened first. */
  link(): string {
    const model = this.#model;
    if (!model.layout) {
      const distance = ({ row, column }: Coordinate): number =>
        Math.hypot(row - (model.rowCount >> 1), column - (model.columnCount >> 1));
      const cells = model
        .getRows()
        .flat()
        .sort((a, b) => distance(a) - distance(b));
      const { row, column, state } = cells.find((cell) => cell.state !== 'flagged') ?? cells[0];
      if (state === 'flagged') model.nextCellMark(row, column);
      model.openCell(row, column);
    }
    return writeLink(model.layout as MineLayout, this.#start);
  }

  #minesText(): string | undefined {
    return this.#model.layout && writeLink(this.#model.layout);
  }
}
