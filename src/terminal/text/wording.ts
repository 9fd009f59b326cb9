import { isSmallBeginner, levelOf } from '../../history/results.ts';
import type { Board } from '../../history/savedGame.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { CommandRefusal } from '../../session/commands.ts';
import { safeText } from './width.ts';

/** The level's name, or else the size and the mines; and the kind, if the board is not an ordinary one. */
export function boardName(board: Board, { commands, names, terminal }: Locale): string {
  const level = levelOf(board);
  const name = level ? commands[level] + (isSmallBeginner(board) ? ' 8x8' : '') : terminal.size(board);
  return board.kind === 'no-guess' ? `${name}, ${names.noGuess}` : name;
}

export function gameName(game: Board & { day?: string; challenge?: boolean }, locale: Locale): string {
  if (game.day) return `${locale.names.daily} ${game.day}`;
  return game.challenge ? locale.names.challenge : boardName(game, locale);
}

/** Why a command was refused. Where the screen already shows why, nothing is said. */
export function refusalText(refusal: CommandRefusal, { terminal }: Locale): string[] {
  const texts: Partial<Record<CommandRefusal, string>> = terminal.refusals;
  return texts[refusal] ? [texts[refusal]] : [];
}

export function failureText(cause: string, { terminal }: Locale): string {
  return safeText(terminal.solverFailed(cause));
}
