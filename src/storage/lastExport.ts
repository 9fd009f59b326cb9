import * as v from 'valibot';
import type { CheckedStore } from './CheckedStore.ts';
import { dateSchema } from './schemas.ts';

const exportedFormat = { version: 1, schema: v.object({ version: v.literal(1), date: dateSchema }) };

export async function lastExport(store: CheckedStore): Promise<number | undefined> {
  return (await store.read('exported', exportedFormat))?.date;
}

export function noteExport(store: CheckedStore, date: number): Promise<boolean> {
  const exported = { version: 1, date };
  return store.write('exported', exported);
}
