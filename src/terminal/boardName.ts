import { type Board, levelOf } from '../history/results.ts';
import type { GameWording } from '../i18n/terminal/game/en.ts';

/** The level's name, or else the size and the mines; and the kind, if the board is not an ordinary one. */
export function boardName(board: Board, wording: GameWording): string {
  const level = levelOf(board);
  const name = level ? wording.levels[level] : wording.size(board);
  return board.kind === 'no-guess' ? `${name}, ${wording.noGuess}` : name;
}
