/** What the lists of games share: a game's name and date, and the choice of a board. */

import { formatDay } from '../../history/days.ts';
import type { Origin } from '../../history/origin.ts';
import { boardKey, isSmallBeginner, levelOf } from '../../history/results.ts';
import type { Board } from '../../history/savedGame.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Page } from '../GameWindow.ts';
import { labelled, select } from './controls.ts';

export function boardName(board: Board & Pick<Origin, 'grade'>, { commands, names, noGuess }: Locale): string {
  const level = levelOf(board);
  const name = level ? commands[level] + (isSmallBeginner(board) ? ' 8×8' : '') : names.size(board);
  const grade = board.grade ? `, ${noGuess.grades[board.grade].toLowerCase()}` : '';
  return board.kind === 'no-guess' ? `${name} · ${names.noGuess}${grade}` : name;
}

type NamedGame = Parameters<typeof boardName>[0] & { ranked: boolean; day?: string; challenge?: boolean };

export function gameName(game: NamedGame, locale: Locale): string {
  const { names } = locale;
  const practice = game.ranked ? '' : ` · ${names.practice}`;
  if (game.day) return `${names.daily} ${formatDay(game.day, regionOf(locale), { dateStyle: 'medium' })}${practice}`;
  return (game.challenge ? names.challenge : boardName(game, locale)) + practice;
}

/** Dates and times as the player's region writes them, if it has the window's language. */
export function dateFormat(
  locale: Locale,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'short', timeStyle: 'short' },
): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(regionOf(locale), options);
}

function regionOf({ language }: Locale): string {
  return navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
}

/** The address of a kept game's review: at its end, at a move, or on a part of its time. */
export function reviewOf(id: string, { move, part }: { move?: number; part?: string } = {}): string {
  const query = new URLSearchParams({ ...(move !== undefined && { move: String(move) }), ...(part && { part }) });
  return `games/review/${id}${query.size > 0 ? '?' : ''}${query}`;
}

/** Calls `show` now with the board that the address names, or else with `usual`, and then with each that is picked. */
export function boardPicker<Item extends Board>(
  boards: readonly Item[],
  usual: Item,
  { page, locale }: { page: Page; locale: Locale },
  show: (board: Item) => void,
): HTMLElement {
  const first = boards.find((board) => boardKey(board) === page.query.get('board')) ?? usual;
  function pick(index: number): void {
    page.remember({ board: boardKey(boards[index]) });
    show(boards[index]);
  }
  show(first);
  return labelled(
    locale.records.board,
    select(
      boards.map((board) => boardName(board, locale)),
      boards.indexOf(first),
      pick,
    ),
  );
}
