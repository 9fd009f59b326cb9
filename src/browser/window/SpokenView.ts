import { nextUnfinished } from '../../app/nextUnfinished.ts';
import type { BoardWording } from '../../i18n/board/en.ts';
import type { GameWording } from '../../i18n/game/en.ts';
import type { ModelChange, ReadonlyModel, VisibleCell } from '../../model/ReadonlyModel.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import type { View } from '../../view/View.ts';

/** The game for the ear: a sentence for each move, and answers about the cell under the cursor. */
export class SpokenView implements View {
  readonly #model: ReadonlyModel;
  readonly #grid: ButtonGrid;
  readonly #wording: GameWording['spoken'];
  readonly #board: BoardWording;
  readonly dispose: () => void;

  constructor(model: ReadonlyModel, grid: ButtonGrid, wording: GameWording, board: BoardWording) {
    this.#model = model;
    this.#grid = grid;
    this.#wording = wording.spoken;
    this.#board = board;
    this.dispose = model.subscribe((change) => this.syncWithModel(change));
  }

  syncWithModel(change?: ModelChange): void {
    // The ending is told by the message under the board.
    this.#grid.say(this.#model.hasEnded() ? '' : this.#describe(change));
  }

  readNeighbours(): void {
    const { cursor } = this.#grid;
    const parts = this.#wording.directions.flatMap((direction, index) => {
      const step = this.#grid.asSeen({ row: Math.floor(index / 3) - 1, column: (index % 3) - 1 });
      const cell = direction && this.#model.getCell(cursor.row + step.row, cursor.column + step.column);
      return cell ? `${direction}: ${this.#nameOf(cell)}` : [];
    });
    this.#grid.say(parts.join('. '));
  }

  /** Goes to the next number that still has an unflagged closed cell beside it, round from the cursor. */
  jumpToUnfinished(): void {
    const { row, column } = this.#grid.cursor;
    const next = nextUnfinished(this.#model, { row, column }, { byColumns: this.#grid.isTurned });
    if (!next) this.#grid.say(this.#wording.nothingUnfinished);
    else if (next.row === row && next.column === column) this.#grid.say(this.#wording.onlyUnfinished);
    if (next) this.#grid.focus(next);
  }

  #describe(change?: ModelChange): string {
    if (!change || change.kind === 'start') {
      const { rowCount, columnCount, mineCount } = this.#model;
      const seen = this.#grid.asSeen({ row: rowCount, column: columnCount });
      return this.#wording.board({ rowCount: seen.row, columnCount: seen.column, mineCount });
    }
    const [cell] = change.cells;
    if (change.kind === 'mark') return this.#wording.marked(this.#nameOf(cell), this.#model.minesLeft);
    return change.cells.length > 1
      ? this.#wording.openedMany(change.cells.length)
      : this.#wording.openedOne(cell.counter);
  }

  #nameOf({ row, column, counter }: VisibleCell): string {
    const look = this.#model.getCellLook(row, column);
    return look === 'opened' && counter > 0 ? String(counter) : this.#board.looks[look];
  }
}
