/** The board for a screen reader. */

import { nextUnfinished } from '../../features/aids/nextUnfinished.ts';
import { whyNoJump } from '../../features/aids/sentences.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { ModelChange, VisibleCell } from '../../model/ReadonlyModel.ts';
import { letterOf } from '../../view/dom.ts';
import { nameOfCell } from '../../view/drawCell.ts';
import { say } from '../widgets/say.ts';
import type { BoardView } from './BoardView.ts';

/** One more listener on the model, which says a sentence for each move. A lesson's position is no new game. */
export function speakMoves(board: BoardView, { isLesson = false } = {}): void {
  const { model, grid } = board;
  const { spoken } = board.locale.window;

  function describe(change: ModelChange): string {
    if (change.kind === 'start') {
      if (isLesson) return '';
      if (model.moveCount > 0) return spoken.resumed(model.minesLeft);
      return spoken.board({ ...grid.sizeAsSeen(model), mineCount: model.mineCount });
    }
    const [cell] = change.cells;
    if (change.kind === 'mark') return spoken.marked(spokenName(board, cell), model.minesLeft);
    return change.cells.length > 1 ? spoken.openedMany(change.cells.length) : spoken.openedOne(cell.counter);
  }

  // The ending is told by the result.
  board.onChange((change) => grid.say(model.hasEnded() ? '' : describe(change)));
}

/** Says where the cursor is as the keyboard comes to the board, since Orca reads the whole row; and once, the keys. */
export function speakArrival({ grid, locale }: BoardView, keys: string): void {
  let keysToTell = keys;
  grid.element.addEventListener('focusin', ({ target, relatedTarget }) => {
    if (grid.cellOf(relatedTarget) || !(target as Element).matches(':focus-visible')) return;
    say(locale.board.place(grid.cursor), keysToTell);
    keysToTell = '';
  });
}

/** S and J for a board outside Play, where they are commands of the window. */
export function bindReadingKeys(board: BoardView): void {
  const { model, grid } = board;
  grid.element.addEventListener('keydown', (event) => {
    if (letterOf(event) === 's') speakNeighbours(board);
    if (letterOf(event) === 'j') jumpToUnfinished(board, (from, order) => nextUnfinished(model, from, order));
  });
}

export function jumpToUnfinished(
  { grid, locale }: BoardView,
  find: (from: Coordinate, order: { byColumns: boolean }) => Coordinate | undefined,
): void {
  const { cursor } = grid;
  const next = find(cursor, { byColumns: grid.isTurned });
  const why = whyNoJump(cursor, next, locale);
  if (why) grid.say(why);
  if (next) grid.focus(next);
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

function spokenName({ model, locale }: BoardView, cell: VisibleCell): string {
  return nameOfCell(cell, model.getCellLook(cell.row, cell.column), locale.board);
}
