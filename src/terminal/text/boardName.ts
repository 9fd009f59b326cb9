import { levelOf } from '../../history/results.ts';
import type { Board } from '../../history/savedGame.ts';
import type { PlayWording } from '../../i18n/terminal/play/en.ts';

/** The level's name, or else the size and the mines; and the kind, if the board is not an ordinary one. */
export function boardName(board: Board, wording: PlayWording): string {
  const level = levelOf(board);
  const name = level ? wording.levels[level] : wording.size(board);
  return board.kind === 'no-guess' ? `${name}, ${wording.noGuess}` : name;
}

export function gameName(game: Board & { day?: string; challenge?: boolean }, wording: PlayWording): string {
  return game.day ? `${wording.daily} ${game.day}` : game.challenge ? wording.challenge : boardName(game, wording);
}
