import { readLink, writeLink } from '../formats/link.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import type { MinesweeperModel } from '../model/MinesweeperModel.ts';

/** Writes the board as a link and reads it back, so that a whole class can play the same game. */
export class SharedBoard {
  readonly #model: MinesweeperModel;
  /** The cell that was opened first, if that was safe. */
  #start: Coordinate | undefined;
  /** The mines that `#start` was opened on, as text that can be compared. */
  #startMines: string | undefined;

  constructor(model: MinesweeperModel) {
    this.#model = model;
    model.subscribe((change) => {
      // A retry has the same mines, so it keeps the first move.
      if (change.kind === 'start' && this.#minesText() !== this.#startMines) this.#start = undefined;
      if (change.kind === 'open' && model.moveCount === 1 && !model.loss) {
        this.#start = change;
        this.#startMines = this.#minesText();
      }
    });
  }

  /** Plays the board that the link names, if it names one. A broken link throws a FormatError and changes nothing. */
  follow(hash: string): void {
    const link = readLink(hash);
    if (!link) return;
    this.#model.loadLayout(link.layout);
    if (link.start) this.#model.openCell(link.start.row, link.start.column);
  }

  /** Until the first open there are no mines to share, so a cell is opened if none has been. */
  link(): string {
    if (!this.#model.layout) this.#openMiddleCell();
    return writeLink(this.#model.layout as MineLayout, this.#start);
  }

  /** Opens the unflagged cell nearest the middle. If every cell has a flag, the middle one loses it. */
  #openMiddleCell(): void {
    const model = this.#model;
    const distance = ({ row, column }: Coordinate): number =>
      Math.hypot(row - Math.floor(model.rowCount / 2), column - Math.floor(model.columnCount / 2));
    const cells = model.getRows().flat();
    cells.sort((a, b) => distance(a) - distance(b));
    const { row, column, state } = cells.find((cell) => cell.state !== 'flagged') ?? cells[0];
    if (state === 'flagged') model.nextCellMark(row, column);
    model.openCell(row, column);
  }

  #minesText(): string | undefined {
    return this.#model.layout && writeLink(this.#model.layout);
  }
}
