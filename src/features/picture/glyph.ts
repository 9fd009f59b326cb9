/** Separates what is drawn in the middle of a cell from the cell's background, lines and bevel. */
import { mean, median, range } from './numbers.ts';
import { type Box, type Colour, colourDifference } from './pixels.ts';
import { TILE } from './shape.ts';

export interface Glyph {
  /** For each point of the tile, from 0 for the background to 1 for the glyph. */
  readonly ink: Float32Array;
  readonly box: Box;
  readonly colour: Colour;
}

/** A fainter glyph cannot be told from JPEG's noise, or from a shaded background. */
export const FAINTEST_GLYPH = 16;
const POINTS = range(0, TILE * TILE);
const xOf = (point: number): number => point % TILE;
const yOf = (point: number): number => Math.floor(point / TILE);
const insetOf = (point: number): number =>
  Math.min(xOf(point), yOf(point), TILE - 1 - xOf(point), TILE - 1 - yOf(point));
const radiusOf = (point: number): number => Math.hypot(xOf(point) + 0.5 - TILE / 2, yOf(point) + 0.5 - TILE / 2);
/** Every glyph has a part here, and no border has. */
const MIDDLE = POINTS.filter((point) => radiusOf(point) < 0.24 * TILE);
const INSIDE = POINTS.filter((point) => insetOf(point) >= 5);
const RIM = POINTS.filter((point) => insetOf(point) <= 1);
const ringOf = (isIn: (point: number) => boolean): number[] =>
  POINTS.filter(isIn).filter((_, index, all) => index % Math.ceil(all.length / 45) === 0);
/** Where to look for the background: inside most borders; outside a large digit; inside a wide border; and on a disc around a small one. */
export const RINGS = [
  ringOf((point) => insetOf(point) === 4 || insetOf(point) === 5),
  ringOf((point) => insetOf(point) === 2),
  ringOf((point) => insetOf(point) === 7),
  ringOf((point) => Math.abs(radiusOf(point) - 0.27 * TILE) < 1),
];
const columnAt = (x: number): number[] => POINTS.filter((point) => xOf(point) === x);
const rowAt = (y: number): number[] => POINTS.filter((point) => yOf(point) === y);
const BORDER_LINES = [...range(0, 7), ...range(TILE - 7, TILE)].flatMap((line) => [rowAt(line), columnAt(line)]);
/** Only columns: in a terminal, a glyph may be as wide as its cell. */
const MIDDLE_LINES = range(8, TILE - 8).map(columnAt);

export function medianColour(tile: Float32Array, points: readonly number[]): Colour {
  return [0, 1, 2].map((channel) => median(points.map((point) => tile[3 * point + channel])));
}

export function findGlyph(tile: Float32Array, background: Colour, lowThreshold: number): Glyph | undefined {
  const strongest = strongestAt(MIDDLE, tile, background);
  if (strongest < FAINTEST_GLYPH) return undefined;
  const contrasts = contrastsIn(tile, background, strongest);
  const inside = withoutBorders(contrasts);
  // The lower threshold keeps thin strokes whole. The higher one parts a glyph from a border that it touches.
  for (const threshold of [lowThreshold, 0.7]) {
    if (isCrossed(contrasts, threshold)) continue;
    const points = joinedTo(MIDDLE, inside, threshold);
    if (points.length === 0) break;
    const box = boxOf(points);
    if (box.top === 0 || box.bottom === TILE || box.right - box.left === TILE) continue;
    const solid = points.filter((point) => contrasts[point] > 0.75);
    const colour = [0, 1, 2].map((channel) => mean(solid.map((point) => tile[3 * point + channel])));
    return { ink: inkOf(inside, points), box, colour };
  }
  return undefined;
}

/** The box around all that is drawn on a tile and is not joined to its border. */
export function findSpot(tile: Float32Array, background: Colour): Box | undefined {
  const strongest = strongestAt(INSIDE, tile, background);
  // Noise is likelier to pass for something small than for a glyph that fills the middle.
  if (strongest < 2 * FAINTEST_GLYPH) return undefined;
  const contrasts = contrastsIn(tile, background, strongest);
  for (const point of joinedTo(RIM, contrasts, 0.35)) contrasts[point] = 0;
  const points = joinedTo(INSIDE, contrasts, 0.35);
  return points.length > 0 ? boxOf(points) : undefined;
}

function contrastAt(point: number, tile: Float32Array, background: Colour): number {
  const at = 3 * point;
  return colourDifference(tile[at] - background[0], tile[at + 1] - background[1], tile[at + 2] - background[2]);
}

function strongestAt(points: readonly number[], tile: Float32Array, background: Colour): number {
  let strongest = 0;
  for (const point of points) strongest = Math.max(strongest, contrastAt(point, tile, background));
  return strongest;
}

/** Each point's contrast, as a share of the strongest. */
function contrastsIn(tile: Float32Array, background: Colour, strongest: number): Float32Array {
  const contrasts = new Float32Array(POINTS.length);
  for (const point of POINTS) contrasts[point] = contrastAt(point, tile, background) / strongest;
  return contrasts;
}

/** Whether a straight line runs through the whole tile, as a grid line does if the tile is not a cell. */
function isCrossed(contrasts: Float32Array, threshold: number): boolean {
  return MIDDLE_LINES.some((line) => isFull(line, contrasts, threshold));
}

/** Takes from each line near the border the contrast that it has all along. */
function withoutBorders(contrasts: Float32Array): Float32Array {
  const erased = contrasts.slice();
  for (const line of BORDER_LINES) {
    let least = Infinity;
    for (let index = 2; index < TILE - 2; index++) least = Math.min(least, contrasts[line[index]]);
    if (least > 0.2)
      for (const point of line) erased[point] = Math.min(erased[point], Math.max(contrasts[point] - 1.5 * least, 0));
  }
  return erased;
}

function isFull(line: readonly number[], contrasts: Float32Array, threshold: number): boolean {
  let gaps = 0;
  for (const point of line) if (contrasts[point] <= threshold && ++gaps > 1) return false;
  return true;
}

function joinedTo(starts: readonly number[], contrasts: Float32Array, threshold: number): number[] {
  const points: number[] = [];
  const isFound = new Uint8Array(POINTS.length);
  function add(point: number): void {
    if (isFound[point] || contrasts[point] <= threshold) return;
    isFound[point] = 1;
    points.push(point);
  }
  starts.forEach(add);
  for (const point of points) NEIGHBOURHOODS[point].forEach(add);
  return points;
}

/** Each point, with those that touch it. */
const NEIGHBOURHOODS = POINTS.map((point) =>
  [-TILE, 0, TILE]
    .flatMap((down) => [point + down - 1, point + down, point + down + 1])
    .filter((other) => other >= 0 && other < POINTS.length && Math.abs(xOf(other) - xOf(point)) <= 1),
);

function boxOf(points: readonly number[]): Box {
  const xs = points.map(xOf);
  const ys = points.map(yOf);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs) + 1, bottom: Math.max(...ys) + 1 };
}

/** Includes the glyph's soft rim. */
function inkOf(contrasts: Float32Array, points: readonly number[]): Float32Array {
  const full = Math.min(1.15 * median(points.map((point) => contrasts[point])), 1);
  const ink = new Float32Array(POINTS.length);
  for (const point of points) {
    for (const near of NEIGHBOURHOODS[point]) ink[near] = Math.min(contrasts[near] / full, 1);
  }
  return ink;
}
