/** What a game's log of moves leaves out: where the pointer went, and the clicks that did nothing. */
import type { Move } from '../model/ReadonlyModel.ts';

/** Points are in pixels of a board with cells this wide, the size in which other programs measure a path. */
export const PIXELS_PER_CELL = 16;

/** Milliseconds on the game's clock, and then across and down from the board's top left corner. */
export type TracePoint = [time: number, x: number, y: number];

export interface WastedClick extends Move {
  readonly time: number;
  /** How many moves had been made. */
  readonly after: number;
}

export interface Trace {
  /** Only those on the board, from the first open on. */
  readonly points: TracePoint[];
  readonly wasted: WastedClick[];
}

export function pathLength(points: readonly TracePoint[]): number {
  let length = 0;
  for (let index = 1; index < points.length; index++) {
    const [, x, y] = points[index];
    const [, previousX, previousY] = points[index - 1];
    length += Math.hypot(x - previousX, y - previousY);
  }
  return length;
}
