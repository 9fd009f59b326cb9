import type { GameSettings } from '../model/settings.ts';

/** All that a player can ask for. Views call these and nothing else, so anything may stand behind them. */
export interface PlayerActions {
  /** Without settings, the last ones chosen are used. Bad settings throw a RangeError. */
  startNewGame(settings?: GameSettings): void;
  retry(): void;
  /** Opens a closed cell, or chords a number. */
  onLeftClick(row: number, column: number): void;
  /** Gives a cell its next mark. */
  onRightClick(row: number, column: number): void;
  /** Opens, and never chords. */
  onOpen(row: number, column: number): void;
  /** Chords, and never opens the cell itself. */
  onChord(row: number, column: number): void;
}
