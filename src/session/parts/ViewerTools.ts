import type { SavedGame } from '../../history/savedGame.ts';
import type { Archive } from '../../storage/Archive.ts';
import type { CheckedStore } from '../../storage/CheckedStore.ts';
import type { Asked, Background } from './Background.ts';

/** What a viewer needs of the session. It has a model of its own, and the game in progress never hears of it. */
export interface ViewerTools {
  readonly background: Background;
  readonly store: CheckedStore;
  readonly archive: Archive;
  now(): number;
  today(): number;
  random(): number;
  /** Puts a game on the session's board. */
  play(game: SavedGame): void;
  /** Pauses the game in progress. Returns the function that lets it go on. */
  pauseGame(): () => void;
}

/** Those that a program with no game on the board has too. */
export type ArchiveTools = Omit<ViewerTools, 'play'>;

/** For a question without whose answer a viewer cannot open. */
export async function answerOf<Answer>({ outcome }: Asked<Answer>): Promise<Answer> {
  const given = await outcome;
  if (!given || given.failure) throw new Error(given?.failure.message ?? 'The session is closed.');
  return given.answer;
}
