import type { SavedGame } from '../history/savedGame.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import type { Position } from '../model/position.ts';
import { startPractice } from './startPractice.ts';

export interface PositionContent {
  kind: 'position';
  position: Position;
  /** When the file gives the mines too: a practice game that stands at the position. */
  game?: SavedGame;
}

/** What a file can hold. Only a pasted link gives a layout a `start`, the cell to open at once. */
export type Content =
  { kind: 'layout'; layout: MineLayout; start?: Coordinate } | { kind: 'game'; game: SavedGame } | PositionContent;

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
