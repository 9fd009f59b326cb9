import { Canvas } from '../../src/terminal/screen/Canvas.ts';
import { widthOf } from '../../src/terminal/text/width.ts';

/** A small terminal. It learns of the picture only from the text written to it, as a real one does. */
export class FakeDisplay {
  /** Everything written so far. */
  written = '';
  #cells = [];
  #shown;
  #paint;

  constructor(width = 80, height = 24, colourDepth = 8) {
    Object.assign(this, { width, height, colourDepth });
  }

  draw(paint) {
    this.#paint = paint;
    const canvas = new Canvas(this.width, this.height, this.colourDepth);
    paint(canvas);
    this.#write(canvas.changesFrom(this.#shown));
    this.#shown = canvas;
  }

  resize(width, height) {
    Object.assign(this, { width, height });
    this.draw(this.#paint);
  }

  /** The text that the same picture gives on a clear screen. */
  drawnAfresh() {
    const fresh = new FakeDisplay(this.width, this.height);
    fresh.draw(this.#paint);
    return fresh.text;
  }

  get text() {
    return this.#cells.map((row) => row.join('').trimEnd()).join('\n');
  }

  #write(output) {
    this.written += output;
    let [x, y] = [0, 0];
    for (const piece of output.split('\x1b').map((part, index) => (index ? part : `[m${part}`))) {
      const [, numbers, order, text] = piece.match(/^\[([\d;]*)([HJm])(.*)$/u);
      if (order === 'H') [y, x] = numbers.split(';').map((number) => number - 1);
      if (order === 'J') this.#cells = Array.from({ length: this.height }, () => Array(this.width).fill(' '));
      for (const character of text) {
        if (x + widthOf(character) > this.width || y >= this.height) throw new Error('Drawn off the screen.');
        this.#cells[y].splice(x, widthOf(character), ...[character, ''].slice(0, widthOf(character)));
        x += widthOf(character);
      }
    }
  }
}

/** The cells on a screen that has rulers, in rows such as `#1. F1.`. */
export function boardIn(screen) {
  const lines = screen.split('\n');
  const ruler = lines.findIndex((line) => /^[ \d]+$/.test(line));
  const rows = lines
    .slice(ruler + 1)
    .flatMap((line) => line.match(/^ *\d+[ <]([ [\]#.F?*@X_1-8]+)[>^v ]*$/)?.[1] ?? []);
  return rows.map((row) => row.replace(/[ [\]]/g, '')).join(' ');
}
