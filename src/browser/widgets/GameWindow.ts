import type { BoardWording } from '../../i18n/board/en.ts';
import type { GameWording } from '../../i18n/game/en.ts';
import type { Language } from '../../i18n/language.ts';
import type { Published } from '../../session/parts/Publisher.ts';
import type { Session, SessionState } from '../../session/Session.ts';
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

/** Shows one field of a state now, and whenever that field changes. Returns the function that stops it. */
export function watch<State, Field extends keyof State>(
  { subscribe, getState }: Omit<Published<State>, 'model'>,
  field: Field,
  show: (value: State[Field]) => unknown,
): () => void {
  let shown = getState()[field];
  const unsubscribe = subscribe(() => {
    const before = shown;
    shown = getState()[field];
    if (shown !== before) show(shown);
  });
  show(shown);
  return unsubscribe;
}
