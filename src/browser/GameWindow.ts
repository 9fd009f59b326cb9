import type { Locale } from '../i18n/locale.ts';
import type { Coordinate } from '../model/layout.ts';
import type { SessionState } from '../session/Session.ts';
import type { BoardView } from './board/BoardView.ts';
import type { Notices } from './widgets/Notices.ts';

/** What a feature's browser view is handed of the window. The session outlives it: each language has a new window. */
export interface GameWindow {
  readonly locale: Locale;
  /** Play's board. It is out of the document while another page is on show. */
  readonly board: BoardView;
  readonly notices: Notices;
  /** Play's room for the result and the coach: beside the board, or on a phone floating over the screen's foot. */
  readonly footer: HTMLElement;
  /** Aborted as the window closes. */
  readonly signal: AbortSignal;
  focusBoard(): void;
  /** Where the footer floats, puts it at the end of the screen that hides fewer of these cells. */
  keepInSight(cells: readonly Coordinate[]): void;
  /** Shows the page at an address such as `train/book`, at once. `state` comes back with it after Back or a reload. */
  go(address: string, options?: { state?: unknown; replace?: boolean }): void;
  /** Shows a field of the session's state now, and at each change for as long as the window is open. */
  watch<Field extends keyof SessionState>(field: Field, show: (value: SessionState[Field]) => unknown): void;
}

/** One visit to a page other than Play, such as `#games/review/ID?move=12`. */
export interface Page {
  /** What follows the page's own address: `ID`. */
  readonly path: string;
  readonly query: URLSearchParams;
  readonly state: unknown;
  /** Aborted when the page is left. */
  readonly signal: AbortSignal;
  /** Room for controls beside the page's title. */
  readonly actions: HTMLElement;
  /** Replaces the sign that the page is loading. */
  show(...content: (Node | string)[]): void;
  setTitle(title: string): void;
  /** Writes into the address, so that Back and a reload return to the same place. Undefined takes a part out. */
  remember(query: Record<string, string | number | undefined>): void;
  /** Waits for a viewer, which is closed when the page is left. If it has been left already, this rejects. */
  keep<Viewer extends { close(): void }>(opening: Viewer | Promise<Viewer>): Promise<Viewer>;
  reload(): void;
}
