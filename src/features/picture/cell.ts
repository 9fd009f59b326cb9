/** What one cell of a picture looks like. */
import type { Edge } from '../../solver/position.ts';
import { findGlyph, findSpot, type Glyph, medianColour, RINGS } from './glyph.ts';
import { run, SHAPES, type Shape } from './network.ts';
import { median, range } from './numbers.ts';
import { type Box, type Colour, colourDistance, heightOf, type Pixels, sample, widthOf } from './pixels.ts';
import { featuresOf, TILE } from './shape.ts';
import { GLYPH_NETWORK } from './weights.ts';

/** A glyph that is large enough to mean something. */
export interface NamedGlyph extends Glyph {
  readonly features: Float32Array;
  /** One for each of SHAPES. */
  readonly chances: readonly number[];
  readonly shape: Shape;
  /** Whether it stands where a number would: in the middle of its cell, or alone in it. */
  readonly isPlaced: boolean;
}

export interface Cell {
  readonly glyph?: NamedGlyph;
  readonly background: Colour;
  /** The face is the cell without its glyph. This is a small copy of it, less its background. */
  readonly pattern: Float32Array;
  /** 0 for a face of one colour. */
  readonly relief: number;
}

const PATTERN_SIDE = 8;
const DIVIDER_SAMPLES = 16;
const SMALLEST_GLYPH = 0.2 * TILE;
/** A glyph that is smaller than this loses its detail in a tile of the whole cell. */
const SMALL_GLYPH = 0.33 * TILE;
/** In pixels. */
const SMALLEST_DIGIT = 6;
/** Faces that are further apart than this are of different kinds. */
export const SAME_FACE = 0.5;

export function readCell(pixels: Pixels, box: Box): Cell {
  const tile = sample(pixels, box, TILE);
  const aspect = widthOf(box) / heightOf(box);
  let background = medianColour(tile, RINGS[0]);
  let glyph = nameGlyph(findGlyph(tile, background, 0.42), aspect);
  for (const ring of RINGS.slice(1)) {
    if (glyph && isDigit(glyph, 0.9)) break;
    const colour = medianColour(tile, ring);
    const other =
      colourDistance(colour, background) > 12 ? nameGlyph(findGlyph(tile, colour, 0.33), aspect) : undefined;
    if (!other || !isDigit(other, 0.9) || !other.isPlaced) continue;
    glyph = other;
    background = colour;
  }
  if (!glyph?.isPlaced || heightOf(glyph.box) < SMALL_GLYPH) glyph = lookCloser(pixels, box, tile, background) ?? glyph;
  if (glyph && (glyph.shape === 'mark' || isShading(glyph, background))) glyph = undefined;
  const pattern = patternOf(tile, background, glyph);
  return { glyph, background, pattern, relief: distanceBetween(pattern, FLAT) };
}

/** Reads a digit or a flag that is small or off the centre, from a tile of just the part of the cell around it. */
function lookCloser(pixels: Pixels, cell: Box, tile: Float32Array, background: Colour): NamedGlyph | undefined {
  const spot = findSpot(tile, background);
  if (!spot || heightOf(spot) < 0.1 * TILE || heightOf(spot) > 0.65 * TILE) return undefined;
  const spotInPicture = placedIn(cell, spot);
  if (heightOf(spotInPicture) < SMALLEST_DIGIT || widthOf(spotInPicture) > 1.3 * heightOf(spotInPicture))
    return undefined;
  const view = squareAround(spotInPicture, 1.6 * heightOf(spotInPicture));
  const glyph = nameGlyph(findGlyph(sample(pixels, view, TILE), background, 0.42), 1);
  if (!glyph || !(isDigit(glyph, 0.6) || glyph.shape === 'flag')) return undefined;
  return { ...glyph, box: spot };
}

/** Where a part of a cell's tile is in the picture. */
function placedIn(cell: Box, { left, top, right, bottom }: Box): Box {
  const xOf = (x: number): number => cell.left + (x * widthOf(cell)) / TILE;
  const yOf = (y: number): number => cell.top + (y * heightOf(cell)) / TILE;
  return { left: xOf(left), top: yOf(top), right: xOf(right), bottom: yOf(bottom) };
}

function squareAround(box: Box, side: number): Box {
  const left = (box.left + box.right - side) / 2;
  const top = (box.top + box.bottom - side) / 2;
  return { left, top, right: left + side, bottom: top + side };
}

function nameGlyph(glyph: Glyph | undefined, aspect: number): NamedGlyph | undefined {
  if (!glyph || heightOf(glyph.box) < SMALLEST_GLYPH) return undefined;
  const features = featuresOf(glyph.ink, glyph.box, aspect);
  const { chances } = run(GLYPH_NETWORK, features);
  const shape = SHAPES[chances.indexOf(Math.max(...chances))];
  // The outline of the cell itself looks like a 0.
  if (shape === '0' && heightOf(glyph.box) > 0.85 * TILE) return undefined;
  return { ...glyph, features, chances, shape, isPlaced: isCentred(glyph) };
}

/** A skin may dim a digit, but anything else that is so faint is the shading of the cell. */
function isShading(glyph: NamedGlyph, background: Colour): boolean {
  const isClearDigit = isDigit(glyph, 0.9) && glyph.isPlaced;
  return !isClearDigit && colourDistance(glyph.colour, background) < 45;
}

export function isDigit(glyph: NamedGlyph, leastChance = 0.8): boolean {
  return /\d/.test(glyph.shape) && Math.max(...glyph.chances) > leastChance;
}

/** Whether the cell leaves little doubt that it is a number of a board. */
export function showsDigit({ glyph }: Cell): boolean {
  return glyph !== undefined && isDigit(glyph) && glyph.isPlaced;
}

export function usualHeightOf(glyphs: readonly Glyph[]): number {
  return median(glyphs.map(({ box }) => heightOf(box)));
}

/** A skin gives all its digits one height. */
export function isOddHeight(height: number, usualHeight: number): boolean {
  return Math.abs(height - usualHeight) > 0.18 * usualHeight + 1;
}

export function isCentred({ box }: Glyph): boolean {
  return Math.abs(box.left + box.right - TILE) < 0.3 * TILE && Math.abs(box.top + box.bottom - TILE) < 0.36 * TILE;
}

const FLAT = new Float32Array(3 * PATTERN_SIDE ** 2);
const PATTERN_PLACES = range(0, TILE * TILE).map((point) => {
  const scale = PATTERN_SIDE / TILE;
  return 3 * (Math.floor(Math.floor(point / TILE) * scale) * PATTERN_SIDE + Math.floor((point % TILE) * scale));
});

function patternOf(tile: Float32Array, background: Colour, glyph?: Glyph): Float32Array {
  const pattern = FLAT.slice();
  const { left = TILE, top = TILE, right = 0, bottom = 0 } = glyph?.box ?? {};
  for (let point = 0; point < PATTERN_PLACES.length; point++) {
    const x = point % TILE;
    const y = Math.floor(point / TILE);
    if (x >= left - 2 && x < right + 2 && y >= top - 2 && y < bottom + 2) continue;
    for (let channel = 0; channel < 3; channel++) {
      pattern[PATTERN_PLACES[point] + channel] +=
        (tile[3 * point + channel] - background[channel]) * (PATTERN_SIDE / TILE) ** 2;
    }
  }
  return pattern;
}

/** The root of the mean square difference. */
export function distanceBetween(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += (a[index] - b[index]) ** 2;
  return Math.sqrt(total / a.length);
}

/** About 1 for patterns that have nothing in common, however faint they are. */
export function patternDistance(a: Cell, b: Cell): number {
  return distanceBetween(a.pattern, b.pattern) / (a.relief + b.relief + 1.5);
}

export function faceDistance(a: Cell, b: Cell): number {
  return Math.hypot(colourDistance(a.background, b.background) / 30, patternDistance(a, b));
}

/** Whether `faceDistance` is under a limit. Most faces differ in colour or relief alone, which is far quicker to see. */
export function areFacesWithin(a: Cell, b: Cell, limit: number): boolean {
  return (
    Math.abs(a.relief - b.relief) < limit * (a.relief + b.relief + 1.5) &&
    colourDistance(a.background, b.background) < 30 * limit &&
    faceDistance(a, b) < limit
  );
}

/** The cell without its border at one side. At the edge of a board, that is mixed with the frame. */
export function withoutSide(cell: Cell, side: Edge): Cell {
  const last = PATTERN_SIDE - 1;
  const pattern = cell.pattern.slice();
  for (let index = 0; index < PATTERN_SIDE; index++) {
    const row = { top: 0, bottom: last, left: index, right: index }[side];
    const column = { top: index, bottom: index, left: 0, right: last }[side];
    pattern.fill(0, 3 * (row * PATTERN_SIDE + column), 3 * (row * PATTERN_SIDE + column + 1));
  }
  return { ...cell, pattern, relief: distanceBetween(pattern, FLAT) };
}

/** How much the face changes along an axis. A frame does not change along its length, but a row of cells does. */
export function reliefAlong({ pattern }: Cell, axis: 'x' | 'y'): number {
  const step = axis === 'x' ? 3 : 3 * PATTERN_SIDE;
  const middleOf = (index: number): number =>
    index + (PATTERN_SIDE / 2 - (Math.floor(index / step) % PATTERN_SIDE)) * step;
  return distanceBetween(
    pattern,
    pattern.map((_, index) => pattern[middleOf(index)]),
  );
}

/** How strongly cells are parted from each other along an axis. Only what most of them share counts, so text does not. */
export function dividerStrength(cells: readonly Cell[], axis: 'x' | 'y'): number {
  const [along, across] = axis === 'x' ? [3, 3 * PATTERN_SIDE] : [3 * PATTERN_SIDE, 3];
  const places = range(0, PATTERN_SIDE);
  const step = Math.ceil(cells.length / DIVIDER_SAMPLES);
  const samples = cells.filter((_, index) => index % step === 0);
  /** A strip of a face along the axis, less its own colour: a band that runs that way divides nothing. */
  function stripOf({ pattern }: Cell, depth: number, channel: number): number[] {
    const strip = places.map((place) => pattern[place * along + depth * across + channel]);
    const level = median(strip);
    return strip.map((value) => value - level);
  }
  const spreads = range(0, 3).map((channel) => {
    const strips = samples.flatMap((cell) => places.slice(1, -1).map((depth) => stripOf(cell, depth, channel)));
    const profile = places.map((place) => median(strips.map((strip) => strip[place])));
    return Math.max(...profile) - Math.min(...profile);
  });
  return Math.max(...spreads);
}

/** Whether the face has lines both ways, which no stretch of a frame has. */
export function isRuled(cell: Cell): boolean {
  return Math.min(reliefAlong(cell, 'x'), reliefAlong(cell, 'y')) > 0.45 * cell.relief + 1;
}
