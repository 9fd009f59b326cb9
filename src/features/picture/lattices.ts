/** Proposes ways of ruling a picture into cells, from the places where its edges repeat. */
import { countRepeats, findEdges, findPitches, type PixelEdge, STRIP, type Strip } from './edges.ts';
import { best, range, sum } from './numbers.ts';
import type { Box, Pixels } from './pixels.ts';

/** Lines at `origin`, and at every `pitch` from it. */
export interface Ruling {
  readonly origin: number;
  readonly pitch: number;
}

export interface Lattice {
  readonly x: Ruling;
  readonly y: Ruling;
}

export interface Proposal extends Lattice {
  /** The cells in which the picture repeats, which are roughly the board or a part of it. */
  readonly core: Box;
  /** How much of the picture repeats so, and has its edges near the lines. */
  readonly evidence: number;
}

/** The most cells along a side of a board. */
export const MAX_SIDE = 100;
/** A block in which less than this share of the edges repeat counts against a core. */
const LEAST_REPEATING = 0.15;
/** A block with no edges counts against it less, since some skins draw no lines between cells. */
const BLANK_COST = 0.06;
const PHASE_STEPS = 48;

/** Looks only inside the box. */
export function proposeLattices(pixels: Pixels, box: Box): Proposal[] {
  const stripsX = findEdges(pixels, 'x', box);
  const stripsY = findEdges(pixels, 'y', transposed(box));
  return pitchPairs(countRepeats(stripsX), countRepeats(stripsY)).flatMap(([pitchX, pitchY]) => {
    const inRows = repeatingShares(stripsX, pitchX, pitchY);
    const inColumns = repeatingShares(stripsY, pitchY, pitchX);
    // A board repeats both ways. If little does, the skin may have no lines, and a row or a column of digits must do.
    const both = bestRectangle(gainsOf(inRows, inColumns, (a, b) => 0.15 * (a + b) + 0.7 * Math.min(a, b)));
    const { blocks, gain } = both.gain > 1 ? both : bestRectangle(gainsOf(inRows, inColumns, (a, b) => 0.7 * (a + b)));
    if (gain < 0.25) return [];
    const left = blocks.left * pitchX;
    const right = blocks.right * pitchX;
    const top = blocks.top * pitchY;
    const bottom = blocks.bottom * pitchY;
    const rulingsX = fitRulings(edgesIn(stripsX, { left, right, top, bottom }), pitchX);
    const rulingsY = fitRulings(edgesIn(stripsY, transposed({ left, right, top, bottom })), pitchY);
    return rulingsX.flatMap((x) =>
      rulingsY.map((y) => {
        const core = { left: lineAt(x, left), right: lineAt(x, right), top: lineAt(y, top), bottom: lineAt(y, bottom) };
        return { x, y, core, evidence: both.gain * x.nearLines * y.nearLines };
      }),
    );
  });
}

function transposed({ left, top, right, bottom }: Box): Box {
  return { left: top, top: left, right: bottom, bottom: right };
}

/** The number of the line that is nearest to a position. */
function lineAt({ origin, pitch }: Ruling, position: number): number {
  return Math.round((position - origin) / pitch);
}

/** Where a rectangle of cells is in the picture. */
export function pixelBoxOf({ x, y }: Lattice, cells: Box): Box {
  return {
    left: x.origin + cells.left * x.pitch,
    top: y.origin + cells.top * y.pitch,
    right: x.origin + cells.right * x.pitch,
    bottom: y.origin + cells.bottom * y.pitch,
  };
}

/** Most cells are square, but those of a terminal are not. */
function pitchPairs(repeatsX: readonly number[], repeatsY: readonly number[]): number[][] {
  const inBoth = repeatsX.map((count, distance) => Math.sqrt(Math.max(count, 0) * Math.max(repeatsY[distance], 0)));
  const squares = findPitches(inBoth, 4).map((pitch) => [pitch, pitch]);
  const others = findPitches(repeatsX, 2).flatMap((x) => findPitches(repeatsY, 2).map((y) => [x, y]));
  return [...squares, ...others.filter(([x, y]) => Math.abs(x - y) > 0.7 && x < 3 * y && y < 3 * x)];
}

/** For each block of a cell's size, how well its edges match those a pitch before or after them. */
function repeatingShares(strips: readonly Strip[], pitch: number, breadth: number): number[][] {
  const blockCount = Math.ceil((strips[0].match.length + 1) / pitch);
  return range(0, Math.ceil((strips.length * STRIP) / breadth)).map((line) => {
    const matched = Array<number>(blockCount).fill(0);
    // Starting above 0 keeps a few faint edges from counting as a perfect match.
    const possible = Array<number>(blockCount).fill((0.03 * breadth) / STRIP);
    const first = Math.round((line * breadth) / STRIP);
    for (const { edges, match } of strips.slice(first, Math.round(((line + 1) * breadth) / STRIP))) {
      for (const { at, strength } of edges) {
        const before = at >= pitch ? match[Math.round(at - pitch)] : 0;
        const after = at + pitch < match.length - 1 ? match[Math.round(at + pitch)] : 0;
        matched[Math.floor(at / pitch)] += (strength * (before + after)) / 2;
        possible[Math.floor(at / pitch)] += strength * Math.max(match[Math.round(at)], strength / 2);
      }
    }
    return matched.map((total, block) => Math.min(total / possible[block], 1));
  });
}

/** How much each block speaks for a core that has it, given how well it repeats along each axis. */
function gainsOf(inRows: number[][], inColumns: number[][], combine: (a: number, b: number) => number): number[][] {
  return inRows.map((shares, row) =>
    shares.map((share, column) => {
      const other = inColumns[column]?.[row] ?? 0;
      return share === 0 && other === 0 ? -BLANK_COST : combine(share, other) - LEAST_REPEATING;
    }),
  );
}

/** The rectangle with the largest sum, by Kadane's algorithm. */
function bestRectangle(gains: readonly number[][]): { blocks: Box; gain: number } {
  let found = { blocks: { left: 0, top: 0, right: 0, bottom: 0 }, gain: 0 };
  for (let top = 0; top < gains.length; top++) {
    const columns = new Float32Array(gains[0].length);
    for (let bottom = top + 1; bottom <= gains.length; bottom++) {
      let left = 0;
      let gain = 0;
      for (let column = 0; column < columns.length; column++) {
        columns[column] += gains[bottom - 1][column];
        if (gain <= 0) left = column;
        gain = Math.max(gain, 0) + columns[column];
        if (gain > found.gain) found = { blocks: { left, top, right: column + 1, bottom }, gain };
      }
    }
  }
  return found;
}

/** The edges in a box, as if its strips were laid on one another. `left` and `right` are along the strips. */
function edgesIn(strips: readonly Strip[], { left, top, right, bottom }: Box): PixelEdge[] {
  const halves = new Float32Array(2 * strips[0].match.length);
  for (const { edges } of strips.slice(Math.round(top / STRIP), Math.round(bottom / STRIP))) {
    for (const { at, strength } of edges) if (at >= left && at < right) halves[Math.round(2 * at)] += strength;
  }
  return Array.from(halves, (strength, half) => ({ at: half / 2, strength })).filter(({ strength }) => strength > 0);
}

/**
 * Laid on one another, the cells' edges are sharpest at the true pitch, and symmetric about both the middle of a cell
 * and its border. Which is which is left open, so there are two rulings.
 */
function fitRulings(allEdges: readonly PixelEdge[], roughPitch: number): (Ruling & { nearLines: number })[] {
  // The time grows with the square of the span, so no more is fitted than a board and its frame can take up.
  const edges = allEdges.filter(({ at }) => at - allEdges[0].at < 1.1 * MAX_SIDE * roughPitch);
  if (edges.length === 0) return [];
  const span = Math.max(edges[edges.length - 1].at - edges[0].at, roughPitch);
  const step = (roughPitch * Math.max(roughPitch / 150, 0.3)) / span;
  const stepCount = Math.ceil(Math.max(0.6, 0.015 * roughPitch) / step);
  const pitches = range(-stepCount, stepCount + 1).map((steps) => roughPitch + steps * step);
  const pitch = best(pitches, (each) => sum(fold(edges, each).map((strength) => strength ** 2)));
  const folded = fold(edges, pitch);
  const symmetryAbout = (halves: number): number =>
    sum(folded.map((strength, phase) => strength * folded[(halves - phase + PHASE_STEPS) % PHASE_STEPS]));
  const axis = best(range(0, PHASE_STEPS), symmetryAbout) / 2;
  return [axis, axis + PHASE_STEPS / 2].map((line) => {
    const nearness = (phase: number): number => Math.cos((Math.PI * (phase - line)) / PHASE_STEPS) ** 2;
    const nearLines = sum(folded.map((strength, phase) => strength * nearness(phase))) / sum(folded);
    return { origin: (line * pitch) / PHASE_STEPS, pitch, nearLines };
  });
}

/** The strength of the edges at each step through a cell, blurred by about a pixel. */
function fold(edges: readonly PixelEdge[], pitch: number): number[] {
  const folded = Array<number>(PHASE_STEPS).fill(0);
  const reach = Math.max((1.5 * PHASE_STEPS) / pitch, 2);
  for (const { at, strength } of edges) {
    const phase = ((at / pitch) % 1) * PHASE_STEPS + PHASE_STEPS;
    for (let step = Math.ceil(phase - reach); step < phase + reach; step++) {
      folded[step % PHASE_STEPS] += (strength * (1 - Math.abs(step - phase) / reach)) / reach;
    }
  }
  return folded;
}
