import type { SavedGame } from '../history/savedGame.ts';
import type { BoardSize, Coordinate, MineLayout } from '../model/layout.ts';
import type { Fragment } from '../solver/position.ts';
import type { Challenge } from './linkCodes.ts';
import { startPractice } from './practice.ts';

export interface PositionContent {
  kind: 'position';
  position: Fragment;
  /** Present when the file gives the mines too: a practice game played up to the position. */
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
export type Content = (LayoutContent | { kind: 'game'; game: SavedGame } | PositionContent) & {
  notes?: Note[];
  /** The other ways in which a typed board fits its numbers, for the player to choose from. */
  otherReadings?: Content[];
};

/** How a typed board was read. */
export interface Legend extends BoardSize {
  isLayout: boolean;
  mineCount?: number;
  /** The signs that were taken for each kind of cell. A blank is a space. */
  meanings: { kind: 'closed' | 'empty' | 'flag' | 'mine'; signs: string[] }[];
}

/** Tells the player how a text was read, or that a file holds more than was opened. */
export type Note =
  | { code: 'edgesAreWalls' | 'noLabels' | 'notUtf8' }
  | { code: 'readAs'; legend: Legend }
  | { code: 'otherReading'; legend: Legend }
  | { code: 'moreGames'; count: number };

export function withNote(content: Content, note: Note): Content {
  return { ...content, notes: [...(content.notes ?? []), note] };
}

/** Undefined if the content does not say where the mines are. */
export function layoutIn(content: Content): MineLayout | undefined {
  if (content.kind === 'layout') return content.layout;
  const { game } = content;
  return game?.mines && { rowCount: game.rowCount, columnCount: game.columnCount, mines: game.mines };
}

/** A layout becomes a practice game with no moves. Undefined for a position whose mines are unknown. */
export function gameIn(content: Content): SavedGame | undefined {
  return content.kind === 'layout' ? startPractice(content.layout).game : content.game;
}
