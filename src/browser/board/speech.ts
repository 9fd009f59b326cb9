/** The board for a screen reader. */

import type { ModelChange, VisibleCell } from '../../model/ReadonlyModel.ts';
import type { BoardView } from './BoardView.ts';

/** One more listener on the model, which says a sentence for each move. */
export function speakMoves(board: BoardView): void {
  const { model, grid } = board;
  const { spoken } = board.locale.window;

  function describe(change: ModelChange): string {
    if (change.kind === 'start') return spoken.board({ ...grid.sizeAsSeen(model), mineCount: model.mineCount });
    const [cell] = change.cells;
    if (change.kind === 'mark') return spoken.marked(spokenName(board, cell), model.minesLeft);
    return change.cells.length > 1 ? spoken.openedMany(change.cells.length) : spoken.openedOne(cell.counter);
  }

  // The ending is told by the result.
  board.onChange((change) => grid.say(model.hasEnded() ? '' : describe(change)));
}

export function speakNeighbours(board: BoardView): void {
  const { model, grid } = board;
  const { row, column } = grid.cursor;
  const parts = board.locale.window.around.directions.flatMap((direction, index) => {
    const step = grid.asSeen({ row: Math.floor(index / 3) - 1, column: (index % 3) - 1 });
    const cell = direction && model.getCell(row + step.row, column + step.column);
    return cell ? `${direction}: ${spokenName(board, cell)}` : [];
  });
  grid.say(parts.join('. '));
}

function spokenName({ model, locale }: BoardView, { row, column, counter }: VisibleCell): string {
  const look = model.getCellLook(row, column);
  return look === 'opened' && counter > 0 ? String(counter) : locale.board.looks[look];
}
