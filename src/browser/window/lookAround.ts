/**
 * Ways round the board for a player who has only keys, or only speech. Each uses the cursor before it waits for its
 * words, so that the next key cannot come between.
 */
import { nextUnfinished } from '../../app/nextUnfinished.ts';
import { dialogWording } from '../dialogs/dialog.ts';
import type { GameWindow } from './GameWindow.ts';
import { spokenName } from './SpokenView.ts';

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
