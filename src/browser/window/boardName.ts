import { levelOf } from '../../history/results.ts';
import type { Board } from '../../history/savedGame.ts';
import type { GameWording } from '../../i18n/game/en.ts';

export function boardName(board: Board, wording: GameWording): string {
  const level = levelOf(board);
  const name = level ? wording.levels[level] : wording.size(board);
  return board.kind === 'no-guess' ? `${name} · ${wording.noGuessTag}` : name;
}

export function gameName(game: Board & { readonly ranked: boolean }, wording: GameWording): string {
  return boardName(game, wording) + (game.ranked ? '' : ` · ${wording.practice}`);
}
