import type { Terms } from '../../i18n/language.ts';
import { widthOf, wrap } from '../text/width.ts';
import { clamp } from './BoardPane.ts';
import type { Area, Canvas } from './Canvas.ts';
import type { Input } from './input.ts';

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
  #first = 0;
  #lastFirst = 0;
  #page = 1;

  constructor(lines: readonly string[], keys: Dialog['keys']) {
    this.#lines = lines;
    this.keys = keys;
  }

  draw(canvas: Canvas, { top, height }: Area): void {
    // The last column is for the signs that there is more.
    const lines = this.#lines.flatMap((line) => wrap(line, canvas.width - 1));
    this.#page = height;
    this.#lastFirst = Math.max(0, lines.length - height);
    this.#first = Math.min(this.#first, this.#lastFirst);
    const width = lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0);
    const x = canvas.centre(width + 1);
    const y = top + Math.max(0, Math.floor((height - lines.length) / 3));
    for (const [index, line] of lines.slice(this.#first, this.#first + height).entries())
      canvas.put(x, y + index, line);
    const signX = Math.min(x + width + 1, canvas.width - 1);
    if (this.#first > 0) canvas.put(signX, top, '^', { bold: true });
    if (this.#first < this.#lastFirst) canvas.put(signX, top + height - 1, 'v', { bold: true });
  }

  handle(input: Input): boolean {
    if (input.kind !== 'key') return input.kind !== 'press';
    const steps: Partial<Record<string, number>> = {
      up: -1,
      down: 1,
      pageUp: -this.#page,
      pageDown: this.#page,
      home: -Infinity,
      end: Infinity,
    };
    const step = steps[input.name];
    this.#first = clamp(this.#first + (step ?? 0), 0, this.#lastFirst);
    return step !== undefined;
  }
}
