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

/** The paths of the traces whose `points` nobody has asked for yet. */
const flatPaths = new WeakMap<Trace, Float64Array>();

/**
 * A replay has thousands of points, and making an array for each costs more than all the rest of reading it. So its
 * path stays one run of numbers (time, x, y, time, x, y…) until someone asks for `points`.
 */
export function traceOfFlatPath(path: Float64Array, wasted: WastedClick[]): Trace {
  let points: TracePoint[] | undefined;
  const trace = {
    get points() {
      flatPaths.delete(trace);
      points ??= Array.from({ length: path.length / 3 }, (_, at) => [path[3 * at], path[3 * at + 1], path[3 * at + 2]]);
      return points;
    },
    wasted,
  };
  flatPaths.set(trace, path);
  return trace;
}

export function flatPathOf(trace: Trace): ArrayLike<number> {
  return flatPaths.get(trace) ?? trace.points.flat();
}

/** Undefined if no path was recorded. */
export function pathLength(trace: Trace | undefined): number | undefined {
  const path = trace ? flatPathOf(trace) : [];
  let length = 0;
  for (let at = 3; at < path.length; at += 3)
    length += Math.hypot(path[at + 1] - path[at - 2], path[at + 2] - path[at - 1]);
  return path.length > 0 ? length : undefined;
}
