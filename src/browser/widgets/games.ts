/** What the lists of games share: a game's name and date, and the choice of a board. */

import { levelOf } from '../../history/results.ts';
import type { Board } from '../../history/savedGame.ts';
import type { Locale } from '../../i18n/locale.ts';
import { select } from './controls.ts';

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

/** Dates and times as the player's region writes them, if it has the window's language. */
export function dateFormat({ language }: Locale): Intl.DateTimeFormat {
  const region = navigator.languages.find((tag) => tag.startsWith(language));
  return new Intl.DateTimeFormat(region ?? language, { dateStyle: 'short', timeStyle: 'short' });
}

/** Calls `show` now with the board of that name, or else the first, and then with each that is picked. */
export function boardPicker<Item extends Board>(
  boards: readonly Item[],
  name: string,
  locale: Locale,
  show: (board: Item) => void,
): HTMLElement {
  const names = boards.map((board) => boardName(board, locale));
  const selected = Math.max(names.indexOf(name), 0);
  show(boards[selected]);
  return select(names, selected, (index) => show(boards[index]));
}
