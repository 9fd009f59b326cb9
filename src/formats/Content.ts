import type { SavedGame } from '../history/savedGame.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import type { Fragment } from '../solver/position.ts';
import type { Challenge } from './challenge.ts';
import { startPractice } from './startPractice.ts';

export interface PositionContent {
  kind: 'position';
  position: Fragment;
  /** When the file gives the mines too: a practice game that stands at the position. */
  game?: SavedGame;
}

/** Only a link gives a layout a `start`, the cell to open first, or makes it a challenge. */
export interface LayoutContent {
  kind: 'layout';
  layout: MineLayout;
  start?: Coordinate;
  challenge?: Challenge;
}

/** What a file can hold. */
export type Content = (LayoutContent | { kind: 'game'; game: SavedGame } | PositionContent) & { notes?: Note[] };

/** How a text that could mean two things was read. The player is to be told. */
export type Note = { code: 'onesAreMines' | 'noLabels' } | { code: 'takenAsClosed'; sign: string };

/** Where the mines are, if the content tells. */
export function layoutIn(content: Content): MineLayout | undefined {
  if (content.kind === 'layout') return content.layout;
  const { game } = content;
  return game?.mines && { rowCount: game.rowCount, columnCount: game.columnCount, mines: game.mines };
}

/** The content as a game to play on, if it can be played. A layout gives a practice game with no move made. */
export function gameIn(content: Content): SavedGame | undefined {
  return content.kind === 'layout' ? startPractice(content.layout).game : content.game;
}
