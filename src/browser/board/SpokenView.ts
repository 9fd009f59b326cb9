import { nextUnfinished } from '../../app/nextUnfinished.ts';
import type { BoardWording } from '../../i18n/board/en.ts';
import type { GameWording } from '../../i18n/game/en.ts';
import type { ModelChange, ReadonlyModel, VisibleCell } from '../../model/ReadonlyModel.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import type { View } from '../../view/View.ts';
import { dialogWording } from '../widgets/dialog.ts';
import type { GameWindow } from '../widgets/GameWindow.ts';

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

/**
 * Ways round the board for a player who has only keys, or only speech. Each uses the cursor before it waits for its
 * words, so that the next key cannot come between.
 */

export async function readNeighbours(ui: GameWindow): Promise<void> {
  const [{ grid, board }, { model }, { row, column }] = [ui, ui.session, ui.grid.cursor];
  const { around } = await dialogWording(ui);
  const parts = around.directions.flatMap((direction, index) => {
    const step = grid.asSeen({ row: Math.floor(index / 3) - 1, column: (index % 3) - 1 });
    const cell = direction && model.getCell(row + step.row, column + step.column);
    return cell ? `${direction}: ${spokenName(model, cell, board)}` : [];
  });
  grid.say(parts.join('. '));
}

/** Goes to the next number that still has an unflagged closed cell beside it, round from the cursor. */
export async function jumpToUnfinished(ui: GameWindow): Promise<void> {
  const { grid, session } = ui;
  const { row, column } = grid.cursor;
  const next = nextUnfinished(session.model, { row, column }, { byColumns: grid.isTurned });
  if (next) grid.focus(next);
  if (next && (next.row !== row || next.column !== column)) return;
  const { around } = await dialogWording(ui);
  grid.say(next ? around.onlyUnfinished : around.nothingUnfinished);
}
