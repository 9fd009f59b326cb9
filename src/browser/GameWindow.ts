import type { Locale } from '../i18n/locale.ts';
import type { SessionState } from '../session/Session.ts';
import type { BoardView } from './board/BoardView.ts';
import type { Notices } from './widgets/Notices.ts';

/** What a feature's browser view is handed of the window. The session outlives it: each language has a new window. */
export interface GameWindow {
  readonly locale: Locale;
  readonly board: BoardView;
  readonly notices: Notices;
  /** The place beside or under the board, for the results and the coach. */
  readonly footer: HTMLElement;
  /** Aborted as the window closes. */
  readonly signal: AbortSignal;
  focusBoard(): void;
  /** Shows a field of the session's state now, and at each change for as long as the window is open. */
  watch<Field extends keyof SessionState>(field: Field, show: (value: SessionState[Field]) => unknown): void;
}
