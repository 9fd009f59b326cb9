/** Ways round the board for a player who has only keys, or only speech. */
import { nextUnfinished } from '../../app/nextUnfinished.ts';
import type { GameWindow } from './GameWindow.ts';
import { spokenName } from './SpokenView.ts';

export function readNeighbours({ grid, session: { model }, wording, board }: GameWindow): void {
  const parts = wording.spoken.directions.flatMap((direction, index) => {
    const step = grid.asSeen({ row: Math.floor(index / 3) - 1, column: (index % 3) - 1 });
    const cell = direction && model.getCell(grid.cursor.row + step.row, grid.cursor.column + step.column);
    return cell ? `${direction}: ${spokenName(model, cell, board)}` : [];
  });
  grid.say(parts.join('. '));
}

/** Goes to the next number that still has an unflagged closed cell beside it, round from the cursor. */
export function jumpToUnfinished({ grid, session, wording: { spoken } }: GameWindow): void {
  const { row, column } = grid.cursor;
  const next = nextUnfinished(session.model, { row, column }, { byColumns: grid.isTurned });
  if (!next) grid.say(spoken.nothingUnfinished);
  else if (next.row === row && next.column === column) grid.say(spoken.onlyUnfinished);
  if (next) grid.focus(next);
}
