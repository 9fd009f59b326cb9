import { levelOf } from '../../history/results.ts';
import type { Board } from '../../history/savedGame.ts';
import type { GameWording } from '../../i18n/game/en.ts';

export function boardName(board: Board, wording: GameWording): string {
  const level = levelOf(board);
  const name = level ? wording.levels[level] : wording.size(board);
  return board.kind === 'no-guess' ? `${name} · ${wording.noGuessTag}` : name;
}

export function gameName(
  game: Board & { ranked: boolean; day?: string; challenge?: boolean },
  wording: GameWording,
): string {
  const name = game.day
    ? `${wording.tabs.daily} ${game.day}`
    : game.challenge
      ? wording.challenge
      : boardName(game, wording);
  return name + (game.ranked ? '' : ` · ${wording.practice}`);
}
