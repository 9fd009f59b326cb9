import type { Coordinate } from '../../model/layout.ts';
import { CLOSED, EDGES, type Edge } from '../../solver/position.ts';
import { confirmReading, correctReading, positionOfReading, type Reading } from '../picture/Reading.ts';
import type { EditorModel, Screenshot, Sign } from './EditorModel.ts';

const KEYS: Record<string, Sign> = {
  '.': 0,
  ' ': 0,
  '#': 'closed',
  h: 'closed',
  '?': 'closed',
  delete: 'closed',
  f: 'flag',
};

const READING_SIGNS = { closed: '#', flag: 'F' };

/** Turns strokes and keys into changes of the position. */
export class EditorController {
  /** Whether, in a screenshot, a sign goes to every cell that looks the same. */
  correctsAlike = true;
  readonly #model: EditorModel;
  #chosenBrush: Sign | undefined;
  #stroke: { sign: Sign; last: Coordinate; hasPainted: boolean } | undefined;

  constructor(model: EditorModel) {
    this.#model = model;
  }

  /** A screenshot has none until one is chosen, or a press on the cell to open would repaint every closed cell. */
  get brush(): Sign | undefined {
    return this.#chosenBrush ?? (this.#model.draft.screenshot ? undefined : 1);
  }

  setBrush(sign: Sign): void {
    this.#chosenBrush = sign;
  }

  /** With the brush; or, as for the right button, with a flag, unless the cell has one to take off. */
  beginStroke(cell: Coordinate, withFlag = false): void {
    const sign = withFlag ? (this.#model.signAt(cell) === 'flag' ? 'closed' : 'flag') : this.brush;
    if (sign === undefined) return;
    // A correction may change many cells, so a slip of the pointer must not make a second one.
    if (this.#model.draft.screenshot) this.#setSign(cell, sign);
    else this.#stroke = { sign, last: cell, hasPainted: this.#model.setSign(cell, sign) };
  }

  /** A quick pointer skips cells, so the whole line from the last one is painted. One undo takes a stroke back. */
  extendStroke(to: Coordinate): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    const down = to.row - stroke.last.row;
    const across = to.column - stroke.last.column;
    const length = Math.max(Math.abs(down), Math.abs(across));
    for (let step = 1; step <= length; step++) {
      const cell = {
        row: stroke.last.row + Math.round((down * step) / length),
        column: stroke.last.column + Math.round((across * step) / length),
      };
      const hasChanged = this.#model.setSign(cell, stroke.sign, stroke.hasPainted);
      stroke.hasPainted ||= hasChanged;
    }
    stroke.last = to;
  }

  endStroke(): void {
    this.#stroke = undefined;
  }

  /** Returns whether the key stands for a sign. */
  type(cell: Coordinate, key: string): boolean {
    const sign = /^[0-8]$/.test(key) ? (Number(key) as Sign) : KEYS[key.toLowerCase()];
    this.endStroke();
    if (sign !== undefined) this.#setSign(cell, sign);
    return sign !== undefined;
  }

  setMineCount(mineCount: number | undefined): void {
    this.#model.setFacts({ mineCount });
  }

  setEdge(edge: Edge, isOpen: boolean): void {
    const { fragment } = this.#model;
    const openEdges = EDGES.filter((each) => (each === edge ? isOpen : fragment.openEdges?.includes(each)));
    this.#model.setFacts({ openEdges: openEdges.length > 0 ? openEdges : undefined });
  }

  clear(): void {
    const { fragment } = this.#model;
    this.#model.replace({ ...fragment, cells: Array.from(fragment.cells, () => CLOSED), flags: [] });
  }

  /** Another reading of the picture on show keeps the total that the player gave. */
  loadScreenshot(screenshot: Screenshot): void {
    const { draft } = this.#model;
    this.#chosenBrush = undefined;
    const mineCount = draft.screenshot?.file === screenshot.file ? draft.fragment.mineCount : undefined;
    this.#model.replace(positionOfReading(screenshot.reading, mineCount), { screenshot });
  }

  confirmReading(): void {
    const { screenshot } = this.#model.draft;
    if (screenshot) this.#model.setReading(confirmReading(screenshot.reading));
  }

  #setSign(cell: Coordinate, sign: Sign): void {
    const reading = this.#model.draft.screenshot?.reading;
    if (!reading) this.#model.setSign(cell, sign);
    else if (this.#model.signAt(cell) !== undefined) {
      const readingSign = typeof sign === 'number' ? String(sign) : READING_SIGNS[sign];
      this.#model.setReading(
        correctReading(this.correctsAlike ? reading : withOwnLook(reading, cell), cell, readingSign),
      );
    }
  }
}

/** The reading, in which no other cell looks like this one. */
function withOwnLook(reading: Reading, { row, column }: Coordinate): Reading {
  const { looks } = reading;
  const unused = Math.max(...looks.flat()) + 1;
  return { ...reading, looks: looks.with(row, looks[row].with(column, unused)) };
}
