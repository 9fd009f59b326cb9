/** Tells the cells of a board from its frame and from what lies around it, by the faces that the board has shown. */

import { EDGES, type Edge } from '../../solver/position.ts';
import {
  type Cell,
  faceDistance,
  isRuled,
  patternDistance,
  reliefAlong,
  SAME_FACE,
  showsDigit,
  withoutSide,
} from './cell.ts';
import { colourDistance } from './pixels.ts';

/** Nothing is drawn in a `void`. In a skin with no lines it may be an empty cell, or the space around the board. */
export type Verdict = 'cell' | 'void' | 'other';

const MAX_KINDS = 300;
const SAME_COLOUR = 12;
/** A face with less relief than this has no lines. */
const FLAT = 1.2;

export class KnownFaces {
  readonly #kinds: Cell[] = [];
  readonly #trimmedKinds: Record<Edge, Cell[]> = { top: [], right: [], bottom: [], left: [] };
  readonly #digits: readonly Cell[];
  readonly #hasLines: boolean;
  readonly #samples: readonly { cell: Cell; hasLines: boolean }[];

  /** Most of these cells are the board's. */
  constructor(cells: readonly Cell[]) {
    const digits = cells.filter(showsDigit);
    const areFlat = (some: readonly Cell[]): boolean =>
      some.filter(({ relief }) => relief < FLAT).length > some.length / 4;
    this.#hasLines = !areFlat(digits) && !areFlat(cells);
    const step = Math.ceil(cells.length / 150);
    this.#samples = cells
      .filter((_, index) => index % step === 0)
      .map((cell) => ({ cell, hasLines: cell.relief > 5 && isRuled(cell) }));
    this.add(digits);
    this.#digits = [...this.#kinds];
  }

  add(cells: readonly Cell[]): void {
    for (const cell of cells) {
      const isNew = this.#kinds.every((kind) => faceDistance(kind, cell) > SAME_FACE / 3);
      if (!isNew || this.#kinds.length === MAX_KINDS) continue;
      this.#kinds.push(cell);
      for (const edge of EDGES) this.#trimmedKinds[edge].push(withoutSide(cell, edge));
    }
  }

  /** Whether the cell has a digit, or is as plain as a digit's cell and of its colour. */
  seemsOpen(cell: Cell): boolean {
    if (cell.glyph) return showsDigit(cell);
    return this.#hasOpenColour(cell) && this.#digits.some((digit) => cell.relief < 1.5 * digit.relief + 2);
  }

  /** For a cell in a line at this edge of the board. `neighbour` is next to it in the line. */
  judge(cell: Cell, neighbour: Cell, edge: Edge): Verdict {
    if (showsDigit(cell)) return 'cell';
    const trimmed = withoutSide(cell, edge);
    const reliefAlongLine = reliefAlong(trimmed, alongOf(edge));
    if (this.#hasLines || this.#hasLinesIn(cell)) {
      const isPlainKind = (kind: Cell): boolean => kind.relief < FLAT / 2 && haveSameColour(kind, cell);
      const isEven = reliefAlongLine < 0.2 * trimmed.relief + 0.3;
      if (isEven) return trimmed.relief < FLAT && this.#kinds.some(isPlainKind) ? 'cell' : 'other';
    } else {
      const isOpenColour = this.#hasOpenColour(cell);
      if (isOpenColour && reliefAlongLine < 0.8) return 'void';
      if (!isOpenColour && this.#kinds.some((kind) => haveSameColour(kind, cell))) return 'cell';
    }
    if (this.#trimmedKinds[edge].some((kind) => faceDistance(kind, trimmed) < SAME_FACE)) return 'cell';
    // A new kind of cell repeats its neighbour.
    return isRuled(cell) && patternDistance(cell, neighbour) < SAME_FACE / 2 ? 'cell' : 'other';
  }

  /** A skin may draw lines only around its closed cells, so this asks about the cells of one colour. */
  #hasLinesIn(cell: Cell): boolean {
    const alike = this.#samples.filter((sample) => haveSameColour(sample.cell, cell));
    return alike.length > 10 && alike.filter(({ hasLines }) => hasLines).length > 0.8 * alike.length;
  }

  #hasOpenColour(cell: Cell): boolean {
    return this.#digits.some((digit) => haveSameColour(digit, cell));
  }
}

function haveSameColour(a: Cell, b: Cell): boolean {
  return colourDistance(a.background, b.background) < SAME_COLOUR;
}

/** The axis along which an edge runs. */
export function alongOf(edge: Edge): 'x' | 'y' {
  return edge === 'left' || edge === 'right' ? 'y' : 'x';
}
