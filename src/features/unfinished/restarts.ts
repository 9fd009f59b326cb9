/** Restarts are only counted. Each session has an entry of its own, so no window writes over another's count. */
import * as v from 'valibot';
import type { CheckedStore } from '../../storage/CheckedStore.ts';
import { idSchema } from '../../storage/schemas.ts';
import { wholeNumber } from '../../storage/versioned.ts';

/** `counts` is by `boardKey`. */
const schema = v.object({ version: v.literal(1), id: idSchema, counts: v.record(v.string(), wholeNumber) });

export const restartsFormat = { version: 1, schema };
export type Restarts = v.InferOutput<typeof schema>;

export const totalOf = ({ counts }: Restarts): number => Object.values(counts).reduce((sum, count) => sum + count, 0);

export async function readRestarts(store: CheckedStore): Promise<Restarts[]> {
  return [...(await store.readAll('restarts/', restartsFormat)).values()];
}

export function saveRestarts(store: CheckedStore, restarts: Restarts): Promise<boolean> {
  return store.write(`restarts/${restarts.id}`, restarts);
}

/** Takes a backup's entry, unless the stored one has counted as many. */
export async function offerRestarts(store: CheckedStore, offered: Restarts): Promise<boolean> {
  const stored = await store.read(`restarts/${offered.id}`, restartsFormat);
  return (stored && totalOf(stored) >= totalOf(offered)) || saveRestarts(store, offered);
}
