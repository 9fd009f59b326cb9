/** Finds where the colour changes along one axis of a picture, and at what distances those places repeat. */
import { range } from './numbers.ts';
import { type Box, colourDifference, type Pixels } from './pixels.ts';

/** The picture is scanned in strips of this many pixels. Averaging across a strip favours straight edges over noise. */
export const STRIP = 4;
const FAINTEST_EDGE = 2.5;
/** An edge of this contrast counts half as much as the strongest, so that faint grid lines hold their own. */
const HALF_STRENGTH = 10;
const PITCH = { min: 9, max: 260 };

export interface PixelEdge {
  readonly at: number;
  readonly strength: number;
}

export interface Strip {
  readonly edges: readonly PixelEdge[];
  /** For each pixel: above 0 at an edge, and below 0 between edges, so that matches by chance add up to nothing. */
  readonly match: Float32Array;
}

/** The strips that run along an axis, with their edges in a box whose `left` and `right` are on that axis. */
export function findEdges({ width, height, data }: Pixels, axis: 'x' | 'y', box: Box): Strip[] {
  const length = axis === 'x' ? width : height;
  const breadth = axis === 'x' ? height : width;
  const along = axis === 'x' ? 4 : 4 * width;
  const across = axis === 'x' ? 4 * width : 4;
  const contrast = new Float32Array(length + 1);
  return range(0, Math.floor(breadth / STRIP)).map((strip) => {
    for (let position = 1; position < length; position++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let line = 0; line < STRIP; line++) {
        const at = (strip * STRIP + line) * across + position * along;
        red += data[at] - data[at - along];
        green += data[at + 1] - data[at + 1 - along];
        blue += data[at + 2] - data[at + 2 - along];
      }
      contrast[position] = colourDifference(red, green, blue) / STRIP;
    }
    const isInBox = strip * STRIP >= box.top && strip * STRIP < box.bottom;
    const edges = isInBox ? peaksOf(contrast).filter(({ at }) => at >= box.left && at <= box.right) : [];
    return { edges, match: matchOf(edges, length) };
  });
}

function peaksOf(contrast: Float32Array): PixelEdge[] {
  const edges: PixelEdge[] = [];
  for (let position = 1; position < contrast.length - 1; position++) {
    const before = contrast[position - 1];
    const here = contrast[position];
    const after = contrast[position + 1];
    if (here < FAINTEST_EDGE || here <= before || here < after) continue;
    edges.push({ at: position + (after - before) / (before + here + after), strength: here / (here + HALF_STRENGTH) });
  }
  return edges;
}

const MATCH_KERNEL = [-0.2, -0.3, -0.35, -0.15, 0.5, 1, 0.5, -0.15, -0.35, -0.3, -0.2];

function matchOf(edges: readonly PixelEdge[], length: number): Float32Array {
  const match = new Float32Array(length + 1);
  for (const { at, strength } of edges) {
    const start = Math.round(at) - (MATCH_KERNEL.length >> 1);
    const end = Math.min(MATCH_KERNEL.length, length - start);
    for (let tap = Math.max(-start, 0); tap < end; tap++) match[start + tap] += strength * MATCH_KERNEL[tap];
  }
  return match;
}

/** For each distance in pixels, how much more often it parts two edges than the distances near it do. */
export function countRepeats(strips: readonly Strip[]): number[] {
  const pairs = new Float32Array(2 * PITCH.max + 16);
  for (const { edges } of strips) {
    for (let first = 0; first < edges.length; first++) {
      for (let second = first + 1; second < edges.length; second++) {
        const distance = edges[second].at - edges[first].at;
        if (distance >= pairs.length - 1) break;
        const whole = Math.floor(distance);
        const weight = edges[first].strength * edges[second].strength;
        pairs[whole] += weight * (whole + 1 - distance);
        pairs[whole + 1] += weight * (distance - whole);
      }
    }
  }
  const reach = MATCH_KERNEL.length >> 1;
  return Array.from(pairs, (here, distance) =>
    MATCH_KERNEL.reduce((total, weight, tap) => total + weight * (pairs[distance + tap - reach] ?? here), 0),
  );
}

/** The likeliest distances from one cell to the next, best first. A true one repeats at its multiples too. */
export function findPitches(repeats: readonly number[], count: number): number[] {
  const repeatsAt = (distance: number): number =>
    repeats[Math.floor(distance)] * (1 - (distance % 1)) + repeats[Math.ceil(distance)] * (distance % 1);
  const ranked = range(4 * PITCH.min, 4 * PITCH.max)
    .map((quarters) => quarters / 4)
    .map((pitch) => ({ pitch, score: Math.min(repeatsAt(pitch), 2 * repeatsAt(2 * pitch)) + repeatsAt(pitch) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const pitches: number[] = [];
  for (const { pitch } of ranked) {
    if (pitches.length < count && pitches.every((other) => Math.abs(other - pitch) > 1.5)) pitches.push(pitch);
  }
  return pitches;
}
