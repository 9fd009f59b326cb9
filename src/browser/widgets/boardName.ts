import { levelOf } from '../../history/results.ts';
import type { Board } from '../../history/savedGame.ts';
import type { Locale } from '../../i18n/locale.ts';

export function boardName(board: Board, { commands, names }: Locale): string {
  const level = levelOf(board);
  const name = level ? commands[level] : names.size(board);
  return board.kind === 'no-guess' ? `${name} · ${names.noGuess}` : name;
}

export function gameName(game: Board & { ranked: boolean; day?: string; challenge?: boolean }, locale: Locale): string {
  const { names } = locale;
  const practice = game.ranked ? '' : ` · ${names.practice}`;
  if (game.day) return `${names.daily} ${game.day}${practice}`;
  return (game.challenge ? names.challenge : boardName(game, locale)) + practice;
}
