import * as v from 'valibot';
import type { CheckedStore } from './CheckedStore.ts';
import { type Format, wholeNumber } from './versioned.ts';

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

/** Keeps the combo if it beats the stored one. */
export async function offerCombo(store: CheckedStore, puzzle: Puzzle, combo: number): Promise<void> {
  const { rowCount, columnCount, colourCount } = puzzle;
  const offered: BestCombo = { version: 1, rowCount, columnCount, colourCount, best: combo };
  if (combo > (await readBestCombo(store, offered))) await store.write(keyOf(offered), offered);
}
