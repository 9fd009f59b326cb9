/** Tells the cells of a board from its frame and from what lies around it, by the faces that the board has shown. */

import { EDGES, type Edge } from '../../solver/position.ts';
import {
  areFacesWithin,
  type Cell,
  dividerStrength,
  isDigit,
  isOddHeight,
  isRuled,
  patternDistance,
  reliefAlong,
  SAME_FACE,
  showsDigit,
  usualHeightOf,
  withoutSide,
} from './cell.ts';
import { best } from './numbers.ts';
import { colourDistance, heightOf } from './pixels.ts';

/** Nothing is drawn in a `void`. In a skin with no lines it may be an empty cell, or the space around the board. */
export type Verdict = 'cell' | 'void' | 'other';

type Line = readonly Cell[];

const MAX_KINDS = 300;
const SAME_COLOUR = 12;
/** A face with less relief than this has no lines. */
const FLAT = 1.2;
/** Dividers that are fainter than this may be noise. */
const FAINTEST_DIVIDER = 6;

export class KnownFaces {
  readonly #kinds: Cell[] = [];
  readonly #trimmedKinds: Record<Edge, Cell[]> = { top: [], right: [], bottom: [], left: [] };
  readonly #digits: readonly Cell[];
  readonly #digitHeight: number;
  readonly #hasLines: boolean;
  readonly #samples: readonly { cell: Cell; hasLines: boolean }[];

  /** Most of these cells are the board's. */
  constructor(cells: readonly Cell[]) {
    this.#digitHeight = usualHeightOf(cells.filter(showsDigit).flatMap(({ glyph }) => glyph ?? []));
    const digits = cells.filter((cell) => showsDigit(cell) && this.#showsNumber(cell));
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
      const isNew = !this.#kinds.some((kind) => areFacesWithin(kind, cell, SAME_FACE / 3));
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
    if (this.#showsNumber(cell)) return 'cell';
    if (cell.glyph && showsDigit(cell) && heightOf(cell.glyph.box) < 0.6 * this.#digitHeight) return 'other';
    const trimmed = withoutSide(cell, edge);
    const reliefAlongLine = reliefAlong(trimmed, alongOf(edge));
    if (this.#hasLines || this.#hasLinesIn(cell)) {
      const isPlainKind = (kind: Cell): boolean => kind.relief < FLAT / 2 && haveSameColour(kind, cell);
      const isEven = reliefAlongLine < 0.2 * trimmed.relief + 0.3;
      // A button that is shaded from top to bottom changes as little along its row as a frame does.
      const isShadedKind = (kind: Cell): boolean => kind.relief > 5 && areFacesWithin(kind, cell, SAME_FACE / 3);
      if (isEven) return this.#kinds.some(trimmed.relief < FLAT ? isPlainKind : isShadedKind) ? 'cell' : 'other';
    } else {
      const isOpenColour = this.#hasOpenColour(cell);
      if (isOpenColour && reliefAlongLine < 0.8) return 'void';
      if (!isOpenColour && this.#kinds.some((kind) => haveSameColour(kind, cell))) return 'cell';
    }
    if (this.#trimmedKinds[edge].some((kind) => areFacesWithin(kind, trimmed, SAME_FACE))) return 'cell';
    // A new kind of cell repeats its neighbour.
    return isRuled(cell) && patternDistance(cell, neighbour) < SAME_FACE / 2 ? 'cell' : 'other';
  }

  /**
   * Whether a line is closed from end to end, though it touches empty cells of the line `inside` it. A game would have
   * opened it, so it is a header or a margin that has the colour of closed cells.
   */
  isWall(line: readonly Cell[], inside: readonly Cell[]): boolean {
    if (line.filter((cell) => this.#hasOpenColour(cell)).length > 1 || this.countNumbers(line) > 2) return false;
    const isEmpty = (cell: Cell): boolean => (cell.glyph ? cell.glyph.shape === '0' : this.seemsOpen(cell));
    const clashes = inside.filter(
      (cell, index) =>
        isEmpty(cell) &&
        !this.#showsNumber(line[index]) &&
        colourDistance(cell.background, line[index].background) > 2 * SAME_COLOUR,
    );
    return clashes.length >= Math.max(2, line.length / 8);
  }

  /**
   * How strongly a line is divided into cells, as a share of how such cells are divided further in. A header or a
   * margin has about 0, whatever its colour. It is 1 if the skin draws no dividers there.
   */
  dividerShare(line: Line, innerLines: readonly Line[], edge: Edge): number {
    if (this.countNumbers(line) > line.length / 3) return 1;
    const typical = best(line, (example) => line.filter((cell) => this.#areKin(cell, example)).length);
    const isKin = (cell?: Cell): boolean => cell !== undefined && this.#areKin(cell, typical);
    // Some skins merge cells of a kind, so only a cell between two of its kind shows what to expect.
    const amidKin = (cells: Line): Cell[] =>
      cells.filter((cell, index) => [cells[index - 1], cell, cells[index + 1]].every(isKin));
    // Lines with numbers are asked first, because the others may be more of the header.
    const sureLines = innerLines.filter((inner) => this.countNumbers(inner) >= 2);
    const sureCells = sureLines.flat();
    // A face that is also found among the numbers belongs to the board, however faintly it is divided.
    const hasTwin = (cell: Cell): boolean => sureCells.some((sure) => areFacesWithin(sure, cell, SAME_FACE / 2));
    if (hasTwin(typical) || line.some((cell) => this.#showsNumber(cell) && hasTwin(cell))) return 1;
    const choices = [sureLines.flatMap(amidKin), innerLines.flatMap(amidKin)];
    // An empty cell is divided as a number is, and a kind that the board lacks has nothing else to go by.
    if (this.seemsOpen(typical) || !sureCells.some(isKin)) choices.push(sureCells.filter(showsDigit));
    const examples = choices.find((cells) => cells.length > 0);
    const kin = line.filter(isKin);
    if (!examples || kin.length < 2) return 1;
    const usual = dividerStrength(examples, alongOf(edge));
    return usual < FAINTEST_DIVIDER ? 1 : dividerStrength(kin, alongOf(edge)) / usual;
  }

  countNumbers(cells: readonly Cell[]): number {
    return cells.filter((cell) => this.#showsNumber(cell)).length;
  }

  /** A counter or a caption has digits too, but seldom of the same height as the board's. */
  #showsNumber({ glyph }: Cell): boolean {
    if (!glyph?.isPlaced || !isDigit(glyph, 0.6)) return false;
    return !isOddHeight(heightOf(glyph.box), this.#digitHeight);
  }

  /** A skin may draw lines only around its closed cells, so this asks about the cells of one colour. */
  #hasLinesIn(cell: Cell): boolean {
    const alike = this.#samples.filter((sample) => haveSameColour(sample.cell, cell));
    return alike.length > 10 && alike.filter(({ hasLines }) => hasLines).length > 0.8 * alike.length;
  }

  /** Whether two cells with no number seem to be of one kind. */
  #areKin(a: Cell, b: Cell): boolean {
    return haveSameColour(a, b) && this.countNumbers([a, b]) === 0 && this.seemsOpen(a) === this.seemsOpen(b);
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
