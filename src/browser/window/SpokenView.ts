import type { BoardWording } from '../../i18n/board/en.ts';
import type { GameWording } from '../../i18n/game/en.ts';
import type { ModelChange, ReadonlyModel, VisibleCell } from '../../model/ReadonlyModel.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import type { View } from '../../view/View.ts';

/** The game for the ear: a sentence for each move. */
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

  #describe(change?: ModelChange): string {
    if (!change || change.kind === 'start') {
      const { rowCount, columnCount, mineCount } = this.#model;
      const seen = this.#grid.asSeen({ row: rowCount, column: columnCount });
      return this.#wording.board({ rowCount: seen.row, columnCount: seen.column, mineCount });
    }
    const [cell] = change.cells;
    if (change.kind === 'mark')
      return this.#wording.marked(spokenName(this.#model, cell, this.#board), this.#model.minesLeft);
    return change.cells.length > 1
      ? this.#wording.openedMany(change.cells.length)
      : this.#wording.openedOne(cell.counter);
  }
}

export function spokenName(
  model: ReadonlyModel,
  { row, column, counter }: VisibleCell,
  { looks }: BoardWording,
): string {
  const look = model.getCellLook(row, column);
  return look === 'opened' && counter > 0 ? String(counter) : looks[look];
}
