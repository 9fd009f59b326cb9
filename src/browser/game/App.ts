import type { BoardWording } from '../../i18n/board/en.ts';
import type { GameWording } from '../../i18n/game/en.ts';
import type { Language } from '../../i18n/language.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';
import type { Notices } from './Notices.ts';
import type { Session } from './session.ts';

export interface Speech {
  readonly language: Language;
  readonly wording: GameWording;
  readonly board: BoardWording;
}

/** The open window, as its menus and panels see it. */
export interface App extends Session, Speech {
  readonly grid: ButtonGrid;
  readonly notices: Notices;
  /** The place under the board for the results and the coach. */
  readonly footer: HTMLElement;
  focusBoard(): void;
  /** Registers something to be undone when the window is taken down. */
  onClose(stop: () => void): void;
}

/** Runs a part of the game that is loaded on first use, and says so if it cannot be had. */
export async function onDemand<Part>(app: App, loading: Promise<Part>, use: (part: Part) => unknown): Promise<void> {
  const part = await loading.catch(() => undefined);
  if (part) await use(part);
  else app.notices.show('load', { text: app.wording.cannotLoad });
}
