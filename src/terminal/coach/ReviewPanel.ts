import { Replay } from '../../history/Replay.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { lessonOf, marksOf } from '../../solver/coach/advice.ts';
import { reviewGame } from '../../solver/coach/review.ts';
import { BoardPane, clamp } from '../screen/BoardPane.ts';
import type { Area, Canvas } from '../screen/Canvas.ts';
import type { Input } from '../screen/input.ts';
import type { KeyHint, Panel } from '../screen/Panel.ts';
import { widthOf, wrap } from '../text.ts';
import { hintFaces, screenLegend } from './faces.ts';
import { type JudgedMove, judgedMoves, verdictText } from './reviewText.ts';
import type { Wording } from './wording.ts';

const TEXT_WIDTH = 78;
const LEAST_LINES = 3;

/** A finished game on a second model: the board before each move with its verdict, and after the last the summary. */
export class ReviewPanel implements Panel {
  readonly keys: readonly KeyHint[];
  readonly #wording: Wording;
  readonly #replay: Replay;
  readonly #board: BoardPane;
  readonly #moves: readonly JudgedMove[];
  readonly #summary: readonly string[];
  #shown = 0;
  #text: readonly string[] = [];
  #page = 0;

  constructor(game: SavedGame, wording: Wording) {
    const review = reviewGame(game);
    this.keys = wording.reviewKeys;
    this.#wording = wording;
    this.#replay = new Replay(game);
    this.#board = new BoardPane(this.#replay.model);
    this.#moves = judgedMoves(review);
    this.#summary = wording.summary(review.summary);
    this.#show(Infinity);
  }

  draw(canvas: Canvas, { top, height }: Area): void {
    const all = this.#text.flatMap((paragraph) => wrap(paragraph, Math.min(canvas.width - 2, TEXT_WIDTH)));
    // The move and the better one may be far apart, so the board comes first and the text is turned page by page.
    const spare = Math.max(height - this.#replay.model.rowCount - 1, clamp(height - 2, 1, LEAST_LINES));
    const room = Math.min(all.length, spare);
    const first = (this.#page % Math.ceil(all.length / room)) * room;
    const below = this.#board.draw(canvas, { top, height: height - room }, true);
    const y = Math.min(below + 1, top + height - room);
    for (const [index, line] of all.slice(first, first + room).entries()) {
      canvas.put(canvas.centre(widthOf(line)), y + index, line);
    }
    if (first + room < all.length) canvas.put(canvas.width - 1, y + room - 1, 'v', { bold: true });
  }

  handle(input: Input): boolean {
    if (input.kind !== 'key') return true;
    const risky = this.#moves.flatMap(({ entry }, order) => ('risk' in entry ? order : []));
    const targets: Partial<Record<string, number>> = {
      left: this.#shown - 1,
      right: this.#shown + 1,
      up: risky.findLast((order) => order < this.#shown) ?? this.#shown,
      down: risky.find((order) => order > this.#shown) ?? Infinity,
      home: 0,
      end: Infinity,
    };
    const target = targets[input.name];
    if (target !== undefined) this.#show(target);
    else if (input.name === 'space') this.#page++;
    return input.name !== 'escape' && input.name !== 'v';
  }

  #show(order: number): void {
    this.#shown = clamp(order, 0, this.#moves.length);
    this.#page = 0;
    const move = this.#moves.at(this.#shown);
    const entry = move?.entry;
    const lesson = entry && lessonOf(entry);
    const hint = lesson ?? (entry && 'better' in entry ? entry.better : undefined);
    const marks = hint ? marksOf(hint, 'second') : [];
    this.#replay.seek(move?.index ?? Infinity);
    this.#board.moveCursor(entry ?? this.#moves[this.#moves.length - 1].entry);
    this.#board.mark(hintFaces(marks));
    const legend = hint ? [screenLegend(marks, this.#wording)] : [];
    this.#text = move ? [...verdictText(move, lesson, this.#wording), ...legend] : this.#summary;
  }
}
