/** Ways round the board for a player who has only keys, or only speech. */
import { nextUnfinished } from '../../app/nextUnfinished.ts';
import { dialogWording } from '../dialogs/dialog.ts';
import type { GameWindow } from './GameWindow.ts';
import { spokenName } from './SpokenView.ts';

export async function readNeighbours(ui: GameWindow): Promise<void> {
  const [{ grid, board }, { model }, { around }] = [ui, ui.session, await dialogWording(ui)];
  const parts = around.directions.flatMap((direction, index) => {
    const step = grid.asSeen({ row: Math.floor(index / 3) - 1, column: (index % 3) - 1 });
    const cell = direction && model.getCell(grid.cursor.row + step.row, grid.cursor.column + step.column);
    return cell ? `${direction}: ${spokenName(model, cell, board)}` : [];
  });
  grid.say(parts.join('. '));
}

/** Goes to the next number that still has an unflagged closed cell beside it, round from the cursor. */
export async function jumpToUnfinished(ui: GameWindow): Promise<void> {
  const [{ grid, session }, { around }] = [ui, await dialogWording(ui)];
  const { row, column } = grid.cursor;
  const next = nextUnfinished(session.model, { row, column }, { byColumns: grid.isTurned });
  if (!next) grid.say(around.nothingUnfinished);
  else if (next.row === row && next.column === column) grid.say(around.onlyUnfinished);
  if (next) grid.focus(next);
}
