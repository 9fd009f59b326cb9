import type { SavedGame } from '../../history/savedGame.ts';
import type { Background } from '../Background.ts';

/** What a viewer needs of the session. It has a model of its own, and the game in progress never hears of it. */
export interface ViewerTools {
  readonly background: Background;
  now(): number;
  /** Puts a game on the session's board. */
  play(game: SavedGame): void;
  /** Pauses the game in progress. Returns the function that lets it go on. */
  pauseGame(): () => void;
}
