import type { Terms } from '../../i18n/language.ts';
import { widestOf, wrap } from '../text/width.ts';
import { CURSOR, clamp } from './BoardPane.ts';
import type { Area, Canvas } from './Canvas.ts';
import { type Input, keyOf } from './input.ts';

/** Something shown in place of the board, which gets the input for as long as it is open. */
export interface Dialog {
  readonly keys: Terms;
  /** While this is so, letters are text and not commands. */
  readonly isTyping?: boolean;
  draw(canvas: Canvas, area: Area): void;
  /** Returns whether the dialog stays open. */
  handle(input: Input): boolean;
}

/** Lines to read, such as the help. The arrows scroll them, and any other key or a click closes the dialog. */
export class TextDialog implements Dialog {
  readonly keys: Dialog['keys'];
  readonly #lines: readonly string[];
  /** Shown instead if the lines are wider than the screen. */
  readonly #narrowLines: readonly string[];
  #scroll = 0;
  #maxScroll = 0;
  #pageHeight = 1;

  constructor(lines: readonly string[], keys: Dialog['keys'], narrowLines = lines) {
    this.#lines = lines;
    this.#narrowLines = narrowLines;
    this.keys = keys;
  }

  draw(canvas: Canvas, { top, height }: Area): void {
    // The last column is for the signs that there is more.
    const room = canvas.width - 1;
    const paragraphs = widestOf(this.#lines) <= room ? this.#lines : this.#narrowLines;
    const lines = paragraphs.flatMap((line) => wrap(line, room));
    this.#pageHeight = height;
    this.#maxScroll = Math.max(0, lines.length - height);
    this.#scroll = Math.min(this.#scroll, this.#maxScroll);
    const width = widestOf(lines);
    const x = canvas.centre(width + 1);
    const y = top + Math.max(0, Math.floor((height - lines.length) / 3));
    for (const [index, line] of lines.slice(this.#scroll, this.#scroll + height).entries())
      canvas.put(x, y + index, line);
    const signX = Math.min(x + width + 1, canvas.width - 1);
    if (this.#scroll > 0) canvas.put(signX, top, '^', { bold: true });
    if (this.#scroll < this.#maxScroll) canvas.put(signX, top + height - 1, 'v', { bold: true });
  }

  handle(input: Input): boolean {
    if (input.kind !== 'key') return input.kind !== 'press';
    const steps: Partial<Record<string, number>> = {
      up: -1,
      down: 1,
      pageUp: -this.#pageHeight,
      pageDown: this.#pageHeight,
      home: -Infinity,
      end: Infinity,
    };
    const step = steps[input.name];
    this.#scroll = clamp(this.#scroll + (step ?? 0), 0, this.#maxScroll);
    return step !== undefined;
  }
}

/** The list of a dialog, in which one line is chosen. It scrolls to keep that line in the middle. */
export class ChoiceList {
  chosen = 0;
  readonly #length: number;
  /** As last drawn: the first item in sight, and where the list is. */
  #viewport = { first: 0, top: 0, height: 0 };

  constructor(length: number) {
    this.#length = length;
  }

  /** Returns whether there are more lines below those in sight. */
  draw(canvas: Canvas, x: number, { top, height }: Area, lines: readonly string[]): boolean {
    const first = clamp(this.chosen - Math.floor(height / 2), 0, lines.length - height);
    this.#viewport = { first, top, height };
    for (const [down, line] of lines.slice(first, first + height).entries()) {
      if (first + down === this.chosen) canvas.put(x, top + down, `> ${line}`, CURSOR);
      else canvas.put(x + 2, top + down, line);
    }
    return first + height < lines.length;
  }

  /** Follows the keys and the mouse. Returns whether the input was a click on a line. */
  handle(input: Input): boolean {
    const { first, top, height } = this.#viewport;
    const isClick = input.kind === 'press' && input.y >= top && input.y < top + height;
    const step = { up: -1, down: 1, home: -Infinity, end: Infinity }[keyOf(input)] ?? 0;
    this.chosen = isClick ? first + input.y - top : clamp(this.chosen + step, 0, this.#length - 1);
    return isClick;
  }
}
