/** What a game's log of moves leaves out: where the pointer went, and the clicks that did nothing. */
import type { Move } from '../model/ReadonlyModel.ts';

/** The unit of a point: the community measures a path in the pixels of cells this wide. */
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
  return points.reduce(
    (sum, [, x, y], index) => (index > 0 ? sum + Math.hypot(x - points[index - 1][1], y - points[index - 1][2]) : 0),
    0,
  );
}
