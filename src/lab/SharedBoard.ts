import { readLink, writeLink } from '../formats/link.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import type { MinesweeperModel } from '../model/MinesweeperModel.ts';

/** Gives a whole room the same board, through the page's address. */
export class SharedBoard {
  readonly #model: MinesweeperModel;
  /** The cell that was opened first, if that was safe. */
  #start: Coordinate | undefined;

  constructor(model: MinesweeperModel) {
    this.#model = model;
    model.subscribe((change) => {
      if (change.kind === 'start') this.#start = undefined;
      else if (change.kind === 'open' && model.moveCount === 1 && !model.loss) this.#start = change;
    });
  }

  /** Plays the board that the link names, if it names one. A broken link throws a FormatError and changes nothing. */
  follow(hash: string): void {
    const link = readLink(hash);
    if (!link) return;
    this.#model.loadLayout(link.layout);
    if (link.start) this.#model.openCell(link.start.row, link.start.column);
  }

  /** The link to this board. Until the first open there are no mines to share, so then the middle is opened. */
  link(): string {
    const model = this.#model;
    if (!model.layout) {
      model.retry();
      model.openCell(model.rowCount >> 1, model.columnCount >> 1);
    }
    return writeLink(model.layout as MineLayout, this.#start);
  }
}
