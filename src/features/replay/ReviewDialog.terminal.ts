import type { Locale } from '../../i18n/locale.ts';
import type { Commands } from '../../session/commands.ts';
import { BoardPane, clamp } from '../../terminal/screen/BoardPane.ts';
import type { Area, Canvas } from '../../terminal/screen/Canvas.ts';
import type { Dialog } from '../../terminal/screen/Dialog.ts';
import { hintFaces, screenLegend } from '../../terminal/screen/faces.ts';
import type { Input } from '../../terminal/screen/input.ts';
import type { ScreenControls } from '../../terminal/screen/ScreenControls.ts';
import { TEXT_WIDTH } from '../../terminal/screen/ScreenView.ts';
import { wrap } from '../../terminal/text/width.ts';
import { failureText } from '../../terminal/text/wording.ts';
import type { ReplayViewer } from './ReplayViewer.ts';
import { type JudgedMove, judgedMoves, verdictText } from './terminal.ts';

const MIN_LINES = 3;

export async function openReview({ view, locale }: ScreenControls, review: Commands['review']): Promise<void> {
  const viewer = await review.run();
  if (!viewer) return;
  view.showDialog(new ReviewDialog(viewer, locale));
  viewer.subscribe(() => view.syncWithModel());
}

/** A finished game: the board before each move with its verdict, and after the last the summary. */
class ReviewDialog implements Dialog {
  readonly keys: Dialog['keys'];
  readonly #viewer: ReplayViewer;
  readonly #locale: Locale;
  readonly #board: BoardPane;
  #page = 0;

  constructor(viewer: ReplayViewer, locale: Locale) {
    this.keys = locale.terminal.replay.keys;
    this.#viewer = viewer;
    this.#locale = locale;
    this.#board = new BoardPane(viewer.model);
    this.#show(viewer.getState().played);
  }

  draw(canvas: Canvas, { top, height }: Area): void {
    this.#board.showFaces(hintFaces(this.#viewer.getState().highlights));
    const all = this.#text().flatMap((paragraph) => wrap(paragraph, Math.min(canvas.width - 2, TEXT_WIDTH)));
    // The move and the better one may be far apart, so the board gets the room first, and the text is split into pages.
    const spare = Math.max(height - this.#viewer.model.rowCount - 1, clamp(height - 2, 1, MIN_LINES));
    const room = Math.min(all.length, spare);
    const first = (this.#page % Math.ceil(all.length / room)) * room;
    const below = this.#board.draw(canvas, { top, height: height - room }, true);
    const y = Math.min(below + 1, top + height - room);
    for (const [index, line] of all.slice(first, first + room).entries()) canvas.putCentred(y + index, line);
    if (first + room < all.length) canvas.put(canvas.width - 1, y + room - 1, 'v', { bold: true });
  }

  handle(input: Input): boolean {
    if (input.kind !== 'key') return true;
    const { played } = this.#viewer.getState();
    const moves = this.#moves();
    const risky = moves.filter(({ entry }) => 'risk' in entry);
    const before = (among: JudgedMove[]): number => among.findLast(({ index }) => index < played)?.index ?? played;
    const after = (among: JudgedMove[]): number => among.find(({ index }) => index > played)?.index ?? Infinity;
    const targets: Partial<Record<string, number>> = {
      left: before(moves),
      right: after(moves),
      up: before(risky),
      down: after(risky),
      home: moves.at(0)?.index,
      end: Infinity,
    };
    const target = targets[input.name];
    if (target !== undefined) this.#show(target);
    else if (input.name === 'space') this.#page++;
    const staysOpen = input.name !== 'escape' && input.name !== 'v';
    if (!staysOpen) this.#viewer.close();
    return staysOpen;
  }

  #moves(): JudgedMove[] {
    const { review } = this.#viewer.getState();
    return review ? judgedMoves(review) : [];
  }

  #show(played: number): void {
    const { moves } = this.#viewer.game;
    this.#page = 0;
    this.#viewer.seek(played);
    this.#board.moveCursor(moves[Math.min(played, moves.length - 1)]);
  }

  #text(): string[] {
    const locale = this.#locale;
    const { coach, terminal } = locale;
    const { review, failure, played, progress, highlights } = this.#viewer.getState();
    if (failure) return [failureText(failure.message, locale)];
    if (!review) return [terminal.replay.reviewing(locale.numbers.percent(progress))];
    const move = this.#moves().find(({ index }) => index === played);
    if (!move) return coach.summary(review.summary);
    const { loss } = review.summary;
    const cause = loss && played === review.entries.length - 1 ? [coach.cause(loss)] : [];
    return [
      ...cause,
      ...verdictText(move, locale),
      ...(highlights.length > 0 ? [screenLegend(highlights, locale)] : []),
    ];
  }
}
