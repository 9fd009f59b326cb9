import { contestOf } from '../../history/origin.ts';
import { clockText } from '../../history/Stopwatch.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { ModelChange, ReadonlyModel } from '../../model/ReadonlyModel.ts';
import type { Session } from '../../session/Session.ts';
import type { View } from '../../view/View.ts';
import type { Style } from '../text/style.ts';
import { widthOf, wrap } from '../text/width.ts';
import { gameName } from '../text/wording.ts';
import { BoardPane, type FaceChange } from './BoardPane.ts';
import type { Canvas } from './Canvas.ts';
import type { Dialog } from './Dialog.ts';
import type { Display } from './Terminal.ts';

const WON: Style = { colour: 'black', background: 'mint', bold: true };
const LOST: Style = { colour: 'black', background: 'pink', bold: true };
/** Below this there are no rulers, and a message takes the place of the keys. */
const FULL_LAYOUT = { width: 24, height: 10 };
/** Kept free for messages if the screen is tall enough, so that a message does not move the board. */
const MESSAGE_LINES = 4;
export const TEXT_WIDTH = 78;
const GAP = '   ';

/** What the features add to the screen. */
export interface Overlay {
  /** Conceals the board as a dialog does, but takes no input. */
  readonly cover?: Dialog;
  /** Written under the board, above any message. */
  readonly paragraphs: readonly string[];
  readonly faces?: readonly FaceChange[];
}

/** The game in full screen: a line of counters, the board or a dialog, a message, and a line of keys. */
export class ScreenView implements View {
  readonly #model: ReadonlyModel;
  readonly #getState: Session['getState'];
  readonly #display: Display;
  readonly #locale: Locale;
  readonly #board: BoardPane;
  readonly #unsubscribes: (() => void)[];
  #message: readonly string[] = [];
  #overlay: Overlay = { paragraphs: [] };
  #pressed: readonly FaceChange[] = [];
  #dialog: Dialog | undefined;

  constructor(
    { model, getState, subscribe }: Pick<Session, 'model' | 'getState' | 'subscribe'>,
    display: Display,
    locale: Locale,
  ) {
    this.#model = model;
    this.#getState = getState;
    this.#display = display;
    this.#locale = locale;
    this.#board = new BoardPane(model);
    this.#unsubscribes = [
      model.subscribe((change) => this.syncWithModel(change)),
      subscribe(() => this.syncWithModel()),
    ];
    this.syncWithModel();
  }

  /** The whole picture is painted each time; the display writes only what differs. */
  syncWithModel(change?: ModelChange): void {
    if (change) {
      this.#message = [];
      this.#pressed = [];
    }
    this.#board.recentreIfResized();
    this.#display.draw((canvas) => this.#paint(canvas));
  }

  dispose(): void {
    for (const unsubscribe of this.#unsubscribes) unsubscribe();
  }

  get cursor(): Coordinate {
    return this.#board.cursor;
  }

  get message(): readonly string[] {
    return this.#message;
  }

  get dialog(): Dialog | undefined {
    return this.#dialog;
  }

  cellAt(x: number, y: number): Coordinate | undefined {
    return this.#board.cellAt(x, y);
  }

  /** Stops at the edges, and scrolls the cell into sight. */
  moveCursor(to: Coordinate, byPointer = false): void {
    this.#board.moveCursor(to, byPointer);
    this.syncWithModel();
  }

  /** Shows these paragraphs under the board, wrapped, until the next ones or the next change in the game. */
  say(...paragraphs: string[]): void {
    this.#message = paragraphs;
    this.syncWithModel();
  }

  showOverlay(overlay: Overlay): void {
    this.#overlay = overlay;
    this.syncWithModel();
  }

  /** Shows these faces on the board, until the next ones or the next change in the game. */
  showPressed(faces: readonly FaceChange[]): void {
    this.#pressed = faces;
    this.syncWithModel();
  }

  /** A dialog conceals the board. */
  showDialog(dialog: Dialog | undefined): void {
    this.#dialog = dialog;
    this.syncWithModel();
  }

  #paint(canvas: Canvas): void {
    const isFullLayout = canvas.width >= FULL_LAYOUT.width && canvas.height >= FULL_LAYOUT.height;
    const bottom = canvas.height - 1;
    // What is left after the counters, the ruler, the rows, a gap, the message and the keys.
    const spare = Math.max(0, canvas.height - this.#model.rowCount - MESSAGE_LINES - 4);
    const dialog = this.#dialog ?? this.#overlay.cover;
    if (dialog) {
      this.#paintCounters(canvas, 0);
      dialog.draw(canvas, isFullLayout ? { top: 2, height: bottom - 3 } : { top: 1, height: bottom - 1 });
      paintKeys(canvas, dialog.keys);
      return;
    }
    const counters = Math.floor(spare / 3);
    const top = counters + (spare > 0 ? 2 : 1);
    this.#paintCounters(canvas, counters);

    const lines = this.#messageLines(Math.min(canvas.width, TEXT_WIDTH));
    const wanted = Math.max(lines.length, 1);
    const end = isFullLayout ? bottom : canvas.height;
    const messageHeight = Math.min(wanted, Math.floor(canvas.height / 2));
    this.#board.showFaces([...(this.#overlay.faces ?? []), ...this.#pressed]);
    const below = this.#board.draw(canvas, { top, height: end - top - messageHeight }, isFullLayout);
    // A blank line follows the board, if there is room for it.
    const first = below + wanted < end ? below + 1 : below;
    for (const [index, { text, style }] of lines.slice(0, end - first).entries()) {
      canvas.putCentred(first + index, text, style);
    }
    const { playing, ended } = this.#locale.terminal.keys;
    if (isFullLayout || lines.length === 0) paintKeys(canvas, this.#model.hasEnded() ? ended : playing);
  }

  #messageLines(width: number): { text: string; style: Style }[] {
    const styled = (paragraph: string, style: Style = {}) => wrap(paragraph, width).map((text) => ({ text, style }));
    const { loss } = this.#model;
    return [
      ...(loss ? styled(this.#locale.board.lost(loss), LOST) : []),
      ...(this.#model.status === 'won' ? styled(this.#locale.board.won, WON) : []),
      ...[...this.#overlay.paragraphs, ...this.#message].flatMap((paragraph) => styled(paragraph)),
    ];
  }

  /** Shows the fullest version that fits. */
  #paintCounters(canvas: Canvas, y: number): void {
    const { rowCount, columnCount, mineCount, minesLeft, moveCount } = this.#model;
    const { elapsed, ranked, kind, grade, origin } = this.#getState();
    const locale = this.#locale;
    const clock = clockText(elapsed);
    // The numbers are padded, so that the line keeps its width as they change.
    const mines = `${locale.board.minesLeft}: ${String(minesLeft).padEnd(String(mineCount).length)}`;
    const moves = `${locale.board.moves}: ${String(moveCount).padEnd(3)}`;
    const name = gameName({ rowCount, columnCount, mineCount, kind, ...contestOf(origin) }, locale);
    const graded = grade ? [locale.noGuess.grades[grade]] : [];
    const practice = ranked ? [] : [locale.names.practice];
    const versions = [
      [[name, ...graded, ...practice].join(', '), mines, `${locale.window.time}: ${clock}`, moves],
      [...graded, ...practice, mines, clock, moves],
      [...practice, mines, clock, moves],
      [mines, clock, moves],
      [mines, clock],
    ].map((parts) => parts.join(GAP));
    const text = versions.find((version) => widthOf(version) <= canvas.width) ?? `${minesLeft} ${clock}`;
    canvas.putCentred(y, text, { bold: true });
  }
}

/** On a narrow screen, keys are dropped from the right, except the last two, which may lose their labels. */
export function paintKeys(canvas: Canvas, keys: Dialog['keys']): void {
  const widthOfKeys = (hints: string[][]): number => widthOf(hints.map((hint) => hint.join(' ')).join('  '));
  let hints: string[][] = Object.entries(keys);
  while (widthOfKeys(hints) > canvas.width && hints.length > 2) hints = hints.toSpliced(-3, 1);
  if (widthOfKeys(hints) > canvas.width) hints = hints.map(([key]) => [key]);
  let x = canvas.centre(widthOfKeys(hints));
  for (const [key, label] of hints) {
    x = canvas.put(x, canvas.height - 1, key, { bold: true });
    x = canvas.put(x, canvas.height - 1, label ? ` ${label}  ` : '  ');
  }
}
