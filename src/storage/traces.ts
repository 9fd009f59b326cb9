/**
 * Traces are stored apart from the moves, which are read far more often. Each window that has played a game stores
 * its own part of the trace. The points are thinned, and written as differences in the encoding of packedGame.ts.
 */
import * as v from 'valibot';
import type { SavedGame } from '../history/savedGame.ts';
import { flatPathOf, type Trace, type TracePoint } from '../history/trace.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { decodeNumbers, encodeNumber } from './packedGame.ts';
import { wastedSchema } from './schemas.ts';
import type { Format } from './versioned.ts';

/** Keeps about one point in every two frames, which still looks smooth. */
const POINT_INTERVAL_MS = 30;
/** A game of hours is thinned further, so that its trace is not too long for a backup. */
const MOST_INTERVALS = 200_000;

/** Zigzag encoding: 0, -1, 1, -2 and so on become 0, 1, 2, 3, since only numbers from 0 up can be encoded. */
const toZigzag = (number: number): number => (number < 0 ? -2 * number - 1 : 2 * number);
const fromZigzag = (number: number): number => (number % 2 ? -(number + 1) / 2 : number / 2);

export interface PackedTrace extends Pick<Trace, 'wasted'> {
  readonly version: 1;
  readonly points: string;
}

export function packTrace(trace: Trace): PackedTrace {
  const path = flatPathOf(trace);
  const interval = Math.max(POINT_INTERVAL_MS, path[path.length - 3] / MOST_INTERVALS);
  const last = [0, 0, 0];
  let points = '';
  for (let at = 0; at < path.length; at += 3) {
    // The first and the last point are always kept, and so is one where the pointer came to rest.
    if (at > 0 && at + 3 < path.length && path[at + 3] - last[0] <= interval) continue;
    for (let part = 0; part < 3; part++) {
      const number = Math.floor(path[at + part]);
      points += encodeNumber(toZigzag(number - last[part]));
      last[part] = number;
    }
  }
  return { version: 1, points, wasted: trace.wasted };
}

function unpackPoints(text: string): TracePoint[] {
  const steps = decodeNumbers(text).map(fromZigzag);
  const points: TracePoint[] = [];
  let time = 0;
  let x = 0;
  let y = 0;
  for (let index = 0; index < steps.length; index += 3) {
    time += steps[index];
    x += steps[index + 1];
    y += steps[index + 2];
    points.push([time, x, y]);
  }
  return points;
}

export const traceFormat: Format<Trace> = {
  version: 1,
  schema: v.object({
    version: v.literal(1),
    points: v.pipe(
      v.string(),
      v.transform(unpackPoints),
      v.check((points) => points.every((point) => point.every(Number.isFinite))),
    ),
    wasted: wastedSchema,
  }),
};

export function saveTrace(store: CheckedStore, gameId: string, part: string, trace: PackedTrace): Promise<boolean> {
  return store.writeOrDrop(`trace/${gameId}.${part}`, trace);
}

/** The keys of every stored trace, by the id of its game. */
export async function traceKeys(store: CheckedStore, prefix = ''): Promise<Map<string, string[]>> {
  const keys = new Map<string, string[]>();
  for (const key of await store.keys(`trace/${prefix}`)) {
    const [gameId] = key.slice('trace/'.length).split('.');
    keys.set(gameId, [...(keys.get(gameId) ?? []), key]);
  }
  return keys;
}

/** Joins the parts under these keys. Undefined if there are none. */
export async function readTrace(store: CheckedStore, keys: readonly string[] = []): Promise<Trace | undefined> {
  const read = await Promise.all(keys.map((key) => store.read(key, traceFormat)));
  const parts = read.filter((part) => part !== undefined);
  if (parts.length === 0) return undefined;
  return {
    points: parts.flatMap(({ points }) => points).sort(([a], [b]) => a - b),
    wasted: parts.flatMap(({ wasted }) => wasted).sort((a, b) => a.after - b.after || a.time - b.time),
  };
}

export async function traceOf(store: CheckedStore, { id, trace }: SavedGame): Promise<Trace | undefined> {
  return trace ?? readTrace(store, id ? await store.keys(`trace/${id}.`) : []);
}
