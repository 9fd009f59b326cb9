import * as v from 'valibot';
import type { CheckedStore } from '../storage/CheckedStore.ts';
import { type Format, passes, wholeNumber } from '../storage/versioned.ts';
import type { CascadeModel } from './model/CascadeModel.ts';
import { type CascadeSettings, checkSettings } from './model/settings.ts';

const comboSchema = v.object({
  version: v.literal(1),
  rowCount: wholeNumber,
  columnCount: wholeNumber,
  colourCount: wholeNumber,
  best: wholeNumber,
});

/** The best combo in the colour puzzle, for one size and colour count. */
export type BestCombo = v.InferOutput<typeof comboSchema>;
export const comboFormat: Format<BestCombo> = { version: 1, schema: comboSchema };

type Puzzle = Omit<BestCombo, 'version' | 'best'>;

const keyOf = ({ rowCount, columnCount, colourCount }: Puzzle): string =>
  `combo/${rowCount}x${columnCount}x${colourCount}`;

export async function readBestCombo(store: CheckedStore, puzzle: Puzzle): Promise<number> {
  return (await store.read(keyOf(puzzle), comboFormat))?.best ?? 0;
}

/** Stores the combo if it beats the stored one. */
export async function offerCombo(store: CheckedStore, puzzle: Puzzle, combo: number): Promise<void> {
  const { rowCount, columnCount, colourCount } = puzzle;
  const offered: BestCombo = { version: 1, rowCount, columnCount, colourCount, best: combo };
  if (combo > (await readBestCombo(store, offered))) await store.write(keyOf(offered), offered);
}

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

/** Gives the model the stored best combos, again whenever another window stores one, and stores each new best. */
export async function keepBestCombo(model: CascadeModel, store: CheckedStore): Promise<void> {
  async function loadBests(): Promise<void> {
    for (const stored of (await store.readAll('combo/', comboFormat)).values()) model.recallBest(stored, stored.best);
  }
  store.raw.watch?.('combo/', loadBests);
  await loadBests();
  model.subscribe((change) => {
    if (change.kind === 'swap' && change.newBest) void offerCombo(store, model, model.combo);
  });
}
