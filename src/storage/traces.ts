/**
 * Traces, kept apart from the moves, which are read far more often. Each window that has played a game stores its own
 * part of the trace. The points are thinned, and written as differences in the digits of packedGame.ts.
 */
import * as v from 'valibot';
import type { SavedGame } from '../history/savedGame.ts';
import type { Trace, TracePoint } from '../history/trace.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { digitsOf, numbersIn } from './packedGame.ts';
import { wastedSchema } from './schemas.ts';
import type { Format } from './versioned.ts';

/** In milliseconds: about a frame in two, which the eye cannot tell from all. */
const POINT_GAP = 30;

/** 0, -1, 1, -2 and so on as 0, 1, 2, 3. */
const folded = (number: number): number => (number < 0 ? -2 * number - 1 : 2 * number);
const unfolded = (number: number): number => (number % 2 ? -(number + 1) / 2 : number / 2);

export function packTrace({ points, wasted }: Trace) {
  let [text, last] = ['', [0, 0, 0]];
  for (const [index, point] of points.entries()) {
    // Where the pointer came to rest is always kept.
    if (text && (points[index + 1]?.[0] ?? Infinity) - last[0] <= POINT_GAP) continue;
    const whole = point.map(Math.floor);
    text += whole.map((number, part) => digitsOf(folded(number - last[part]))).join('');
    last = whole;
  }
  return { version: 1, points: text, wasted };
}

function pointsIn(text: string): TracePoint[] {
  const steps = numbersIn(text).map(unfolded);
  const points: TracePoint[] = [];
  for (let [index, time, x, y] = [0, 0, 0, 0]; index < steps.length; index += 3) {
    [time, x, y] = [time + steps[index], x + steps[index + 1], y + steps[index + 2]];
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
      v.transform(pointsIn),
      v.check((points) => points.every((point) => point.every(Number.isFinite))),
    ),
    wasted: wastedSchema,
  }),
};

export function saveTrace(store: CheckedStore, gameId: string, part: string, trace: Trace): Promise<boolean> {
  return store.writeOrDrop(`trace/${gameId}.${part}`, packTrace(trace));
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

/** The parts as one, or undefined if there are none. */
export async function readTrace(store: CheckedStore, keys: readonly string[] = []): Promise<Trace | undefined> {
  const parts = (await Promise.all(keys.map((key) => store.read(key, traceFormat)))).filter(
    (part) => part !== undefined,
  );
  if (parts.length === 0) return undefined;
  return {
    points: parts.flatMap(({ points }) => points).sort(([a], [b]) => a - b),
    wasted: parts.flatMap(({ wasted }) => wasted).sort((a, b) => a.after - b.after || a.time - b.time),
  };
}

export async function traceOf(store: CheckedStore, { id, trace }: SavedGame): Promise<Trace | undefined> {
  return trace ?? readTrace(store, id ? await store.keys(`trace/${id}.`) : []);
}
