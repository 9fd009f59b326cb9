import type { Session, SessionState } from '../../app/Session.ts';
import type { BoardWording } from '../../i18n/board/en.ts';
import type { GameWording } from '../../i18n/game/en.ts';
import type { Language } from '../../i18n/language.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import type { Notices } from './Notices.ts';

export interface Locale {
  readonly language: Language;
  readonly wording: GameWording;
  readonly board: BoardWording;
}

/** The open window, as its menus and dialogs see it. The session outlives it: each language has a new one. */
export interface GameWindow extends Locale {
  readonly session: Session;
  readonly grid: ButtonGrid;
  readonly notices: Notices;
  /** The place beside or under the board, for the results and the coach. */
  readonly footer: HTMLElement;
  /** Aborted as the window closes. */
  readonly signal: AbortSignal;
  focusBoard(): void;
  /** Shows a field of the session's state now, and at each change for as long as the window is open. */
  watch<Field extends keyof SessionState>(field: Field, show: (value: SessionState[Field]) => unknown): void;
}

/** Runs a part of the game that is loaded on first use, and says so if it cannot be had. */
export async function onDemand<Part>(
  ui: GameWindow,
  loading: Promise<Part>,
  use: (part: Part) => unknown,
): Promise<void> {
  const part = await loading.catch(() => undefined);
  if (part) await use(part);
  else ui.notices.show('load', { text: ui.wording.cannotLoad });
}
