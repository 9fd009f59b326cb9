import * as v from 'valibot';
import { type CascadeSettings, checkSettings } from '../cascade/model/settings.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { passes, wholeNumber } from './versioned.ts';

const settingsFormat = {
  version: 1,
  schema: v.pipe(
    v.object({ version: v.literal(1), rowCount: wholeNumber, columnCount: wholeNumber, colourCount: wholeNumber }),
    v.check((settings) => passes(checkSettings, settings)),
  ),
};

/** The size and colour count that were last chosen in the colour puzzle. */
export function readCascadeSettings(store: CheckedStore): Promise<CascadeSettings | undefined> {
  return store.read('cascade', settingsFormat);
}

export function saveCascadeSettings(
  store: CheckedStore,
  { rowCount, columnCount, colourCount }: CascadeSettings,
): Promise<boolean> {
  const settings = { version: 1, rowCount, columnCount, colourCount };
  return store.write('cascade', settings);
}
