/** Finds how far a board reaches on a lattice, by adding and removing whole lines of cells around the lattice's core. */

import type { Coordinate } from '../../model/layout.ts';
import { EDGES, type Edge } from '../../solver/position.ts';
import { type Cell, readCell, reliefAlong, showsDigit } from './cell.ts';
import { alongOf, KnownFaces, type Verdict } from './faces.ts';
import { type Lattice, MAX_SIDE, type Proposal, pixelBoxOf } from './lattices.ts';
import { best, mean, range } from './numbers.ts';
import type { Box, Pixels } from './pixels.ts';

export interface PictureBoard {
  /** In pixels. */
  readonly box: Box;
  readonly cells: readonly (readonly Cell[])[];
  /** The sides at which the picture ends before the board is seen to. */
  readonly cutEdges: readonly Edge[];
  /** Whether a line was only just taken, or only just left out. */
  readonly isSizeDoubtful: boolean;
}

/** The share of a line's cells that must look like the board's. */
const LEAST_SHARE = 0.6;
/** A cell is whole if no more than this share of it is outside the picture. */
const MOST_CUT = 0.12;
/** How many lines of empty cells are crossed in a skin that draws nothing there. */
const MAX_GAP = 3;
/** How many lines may be taken off a side again. */
const MAX_TRIM = 4;
/** A line whose dividers have less than this share of the usual strength is no part of the board. */
const LEAST_DIVIDER_SHARE = 0.2;
const SURE_DIVIDER_SHARE = 0.3;
const OUTWARDS = { top: -1, left: -1, bottom: 1, right: 1 };

/** The cells of a lattice, each read when it is first asked for. */
export class LatticeCells {
  readonly #pixels: Pixels;
  readonly #lattice: Lattice;
  readonly #known = new Map<string, Cell>();

  constructor(pixels: Pixels, lattice: Lattice) {
    this.#pixels = pixels;
    this.#lattice = lattice;
  }

  get readCount(): number {
    return this.#known.size;
  }

  at(row: number, column: number): Cell {
    const key = `${row} ${column}`;
    const place = { left: column, top: row, right: column + 1, bottom: row + 1 };
    const cell = this.#known.get(key) ?? readCell(this.#pixels, pixelBoxOf(this.#lattice, place));
    this.#known.set(key, cell);
    return cell;
  }

  within({ left, top, right, bottom }: Box): Cell[][] {
    return range(top, bottom).map((row) => range(left, right).map((column) => this.at(row, column)));
  }
}

/** If a box is given, only cells that are mostly inside it are taken. */
export function findBoard(
  pixels: Pixels,
  proposal: Proposal,
  cells: LatticeCells,
  box?: Box,
): PictureBoard | undefined {
  const picture = { left: 0, top: 0, right: pixels.width, bottom: pixels.height };
  const roomAt = (area: Box, edge: Edge, within: Box): number =>
    (OUTWARDS[edge] * (within[edge] - pixelBoxOf(proposal, area)[edge])) / proposal[acrossOf(edge)].pitch;
  const fits = (area: Box, edge: Edge): boolean =>
    roomAt(area, edge, picture) > -MOST_CUT && roomAt(area, edge, box ?? picture) > -0.5;
  let { core } = proposal;
  for (const edge of EDGES) while (!fits(core, edge)) core = moved(core, edge, -1);
  if (EDGES.some((edge) => sideOf(core, edge) < 1 || sideOf(core, edge) > MAX_SIDE + 2)) return undefined;

  const faces = facesIn(cells, core);
  let area = seedIn(cells, core);
  const lineAt = (edge: Edge, distance: number): Cell[] =>
    cells.within(outerLine(moved(area, edge, distance), edge)).flat();
  /** The nearest line beyond an edge in which something is drawn, and the share of it that looks like cells. */
  function nextLine(edge: Edge): { edge: Edge; distance: number; share: number } {
    let nearest = { edge, distance: 0, share: 0 };
    for (let distance = 1; distance <= MAX_GAP + 1; distance++) {
      if (!fits(moved(area, edge, distance), edge) || sideOf(area, edge) + distance > MAX_SIDE) break;
      const line = lineAt(edge, distance);
      if (line.length > 3 && faces.isWall(line, lineAt(edge, distance - 1))) break;
      // Beyond a gap there may be a counter or a button, so only a line of numbers is trusted.
      const isTrusted = distance === 1 || faces.countNumbers(line) >= 2;
      const share = isTrusted ? (shareOfCells(line, edge, faces) ?? 0) : 0;
      if (share >= LEAST_SHARE) return { edge, distance, share };
      if (distance === 1) nearest = { edge, distance, share };
      if (line.some((cell) => cell.relief >= 5 || cell.glyph)) break;
    }
    return nearest;
  }
  // The surest lines come first, so that a doubtful one is judged at its full length, and with more faces known.
  const surestLine = (): ReturnType<typeof nextLine> =>
    best(EDGES.map(nextLine), ({ edge, share }) => share - sideOf(area, edge) / 1000);
  let next = surestLine();
  for (; next.share >= LEAST_SHARE; next = surestLine()) {
    const { edge, distance } = next;
    const line = lineAt(edge, distance);
    faces.add(line.filter((_, index) => verdictAt(line, index, edge, faces) === 'cell'));
    area = moved(area, edge, distance);
  }
  // A short line says little, so the board may have grown over a header or labels while it was narrow.
  for (const edge of EDGES) {
    const isOutside = (depth: number): boolean =>
      (shareOfCells(lineAt(edge, -depth), edge, faces) ?? 1) < LEAST_SHARE - 0.1 ||
      isLabels(lineAt(edge, -depth)) ||
      faces.isWall(lineAt(edge, -depth), lineAt(edge, -depth - 1));
    const depth = range(0, Math.min(MAX_TRIM, sideOf(area, edge) - 3)).find(isOutside);
    const hasNoNumbers = (outer: number): boolean => faces.countNumbers(lineAt(edge, -outer)) <= 2;
    if (depth !== undefined && range(0, depth).every(hasNoNumbers)) area = moved(area, edge, -depth - 1);
  }
  // A header may have the colour of cells and a line along it, but the lines between the cells do not run through it.
  function outerDividerShare(edge: Edge): number {
    const innerLines = range(1, sideOf(area, edge)).map((depth) => lineAt(edge, -depth));
    return faces.dividerShare(lineAt(edge, 0), innerLines, edge);
  }
  for (const edge of EDGES) {
    while (sideOf(area, edge) > 3 && outerDividerShare(edge) < LEAST_DIVIDER_SHARE) area = moved(area, edge, -1);
  }

  const cutEdges = EDGES.filter((edge) => {
    const room = roomAt(area, edge, picture);
    return (
      room < MOST_CUT ||
      (room < 1 && ((shareOfCells(lineAt(edge, 1), edge, faces) ?? 0) > 0.3 || isUneven(lineAt(edge, 1), edge)))
    );
  });
  // Noise can stop the growth short of the board's end.
  function hasNumbersBeyond(edge: Edge): boolean {
    const line = fits(moved(area, edge, 1), edge) ? lineAt(edge, 1) : [];
    return faces.countNumbers(line) > Math.max(3, line.length / 10) && !isLabels(line);
  }
  const isEdgeDoubtful = (edge: Edge): boolean =>
    hasNumbersBeyond(edge) ||
    (shareOfCells(lineAt(edge, 0), edge, faces) ?? 1) < 0.7 ||
    outerDividerShare(edge) < SURE_DIVIDER_SHARE;
  const isSizeDoubtful = next.share > 0.4 || EDGES.some(isEdgeDoubtful);
  return { box: pixelBoxOf(proposal, area), cells: cells.within(area), cutEdges, isSizeDoubtful };
}

/** The faces that surely belong to the board: those well inside the core, of its digits, and of the cells that the digits need for mines. */
function facesIn(cells: LatticeCells, core: Box): KnownFaces {
  const digits = placesIn(core).filter(({ row, column }) => showsDigit(cells.at(row, column)));
  const faces = new KnownFaces(cells.within(core).flat());
  faces.add(cells.within(innerOf(core)).flat());
  for (const place of digits) {
    const closed = cells
      .within(around(place))
      .flat()
      .filter((cell) => !faces.seemsOpen(cell));
    if (String(closed.length) === cells.at(place.row, place.column).glyph?.shape) faces.add(closed);
  }
  return faces;
}

/** Where the board starts to grow: the three by three cells of the core that have most digits. */
function seedIn(cells: LatticeCells, core: Box): Box {
  const inner = innerOf(core);
  const windows = placesIn(inner).map((place) => {
    const { left, top, right, bottom } = around(place);
    const inInner = { left: Math.max(left, inner.left), top: Math.max(top, inner.top) };
    return { ...inInner, right: Math.min(right, inner.right), bottom: Math.min(bottom, inner.bottom) };
  });
  const offCentre = ({ left, top }: Box): number =>
    Math.hypot(2 * left + 3 - core.left - core.right, 2 * top + 3 - core.top - core.bottom);
  return best(windows, (area) => cells.within(area).flat().filter(showsDigit).length - offCentre(area) / 1000);
}

/** The share of a line that looks like cells. Undefined if nothing is drawn in it. */
function shareOfCells(line: readonly Cell[], edge: Edge, faces: KnownFaces): number | undefined {
  const drawn = line.map((_, index) => verdictAt(line, index, edge, faces)).filter((verdict) => verdict !== 'void');
  return drawn.length > 0 ? mean(drawn.map((verdict) => Number(verdict === 'cell'))) : undefined;
}

function verdictAt(line: readonly Cell[], index: number, edge: Edge, faces: KnownFaces): Verdict {
  return faces.judge(line[index], line[index + 1] ?? line[index - 1] ?? line[index], edge);
}

/** A game in a console numbers its rows and columns. */
function isLabels(line: readonly Cell[]): boolean {
  const shapes = line.map(({ glyph }) => glyph?.shape ?? ' ').join('');
  return /12345|23456|34567/.test(shapes);
}

/** A strip of cut cells changes along its length, and a frame does not. */
function isUneven(line: readonly Cell[], edge: Edge): boolean {
  return mean(line.map((cell) => Number(reliefAlong(cell, alongOf(edge)) > 0.5 * cell.relief + 2))) > 0.5;
}

export function placesIn({ left, top, right, bottom }: Box): Coordinate[] {
  return range(top, bottom).flatMap((row) => range(left, right).map((column) => ({ row, column })));
}

/** Without the outer lines, which may be the frame. */
function innerOf(core: Box): Box {
  return EDGES.reduce((area, edge) => (sideOf(area, edge) > 1 ? moved(area, edge, -1) : area), core);
}

function around({ row, column }: Coordinate): Box {
  return { left: column - 1, top: row - 1, right: column + 2, bottom: row + 2 };
}

const acrossOf = (edge: Edge): 'x' | 'y' => (edge === 'left' || edge === 'right' ? 'x' : 'y');

/** The number of lines between an edge and the one opposite. */
function sideOf(area: Box, edge: Edge): number {
  return acrossOf(edge) === 'x' ? area.right - area.left : area.bottom - area.top;
}

function moved(area: Box, edge: Edge, lines: number): Box {
  return { ...area, [edge]: area[edge] + lines * OUTWARDS[edge] };
}

function outerLine(area: Box, edge: Edge): Box {
  const opposite = EDGES[(EDGES.indexOf(edge) + 2) % EDGES.length];
  return { ...area, [opposite]: area[edge] - OUTWARDS[edge] };
}
