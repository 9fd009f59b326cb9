import { type Style, styleCode } from '../text/style.ts';
import { safeText, widthOf } from '../text/width.ts';

export interface Area {
  readonly top: number;
  readonly height: number;
}

/** One whole picture of the screen. Views paint it afresh, and only its difference from the last one is written. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly #colourDepth: number;
  /** Row by row. The second column of a wide character holds the empty text. */
  readonly #characters: string[];
  readonly #styles: string[];

  constructor(width: number, height: number, colourDepth: number) {
    this.width = width;
    this.height = height;
    this.#colourDepth = colourDepth;
    this.#characters = new Array(width * height).fill(' ');
    this.#styles = new Array(width * height).fill(styleCode({}, colourDepth));
  }

  /** Writes text, made safe, and cut off at the edges. Returns the column after it. */
  put(left: number, y: number, text: string, style: Style = {}): number {
    const code = styleCode(style, this.#colourDepth);
    let x = left;
    for (const character of safeText(text)) {
      const width = character <= '~' ? 1 : widthOf(character);
      const index = y * this.width + x;
      if (y >= 0 && y < this.height && x >= 0 && x + width <= this.width) {
        if (width > 0) this.#characters[index] = character;
        else if (x > left) this.#characters[this.#characters[index - 1] ? index - 1 : index - 2] += character;
        if (width > 1) this.#characters[index + 1] = '';
        for (let part = 0; part < width; part++) this.#styles[index + part] = code;
      }
      x += width;
    }
    return x;
  }

  putCentred(y: number, text: string, style?: Style): void {
    this.put(this.centre(widthOf(text)), y, text, style);
  }

  /** The column at which something this wide begins, if it is to be in the middle. */
  centre(width: number): number {
    return Math.max(0, Math.floor((this.width - width) / 2));
  }

  /** What to write to a terminal that shows the other canvas, to make it show this one. */
  changesFrom(shown: Canvas | undefined): string {
    const isComparable = shown?.width === this.width && shown.height === this.height;
    const before = isComparable ? shown : new Canvas(this.width, this.height, this.#colourDepth);
    const plain = styleCode({}, this.#colourDepth);
    let output = isComparable ? '' : `${plain}\x1b[2J`;
    let style = plain;
    let next = -1;
    for (let index = 0; index < this.#characters.length; index++) {
      const character = this.#characters[index];
      const isSame = character === before.#characters[index] && this.#styles[index] === before.#styles[index];
      if (isSame || character === '') continue;
      const x = index % this.width;
      if (index !== next || x === 0) output += `\x1b[${(index - x) / this.width + 1};${x + 1}H`;
      if (style !== this.#styles[index]) output += this.#styles[index];
      style = this.#styles[index];
      output += character;
      next = index + (this.#characters[index + 1] === '' ? 2 : 1);
    }
    return style === plain ? output : output + plain;
  }
}
