import type { CheckedStore } from '../storage/CheckedStore.ts';
import { comboFormat, offerCombo } from '../storage/combos.ts';
import type { CascadeModel } from './model/CascadeModel.ts';

/** Tells the model of the stored best combos, other windows' too, and listens to it, to store each new one. */
export async function keepBestCombo(model: CascadeModel, store: CheckedStore): Promise<void> {
  async function recall(): Promise<void> {
    for (const stored of (await store.readAll('combo/', comboFormat)).values()) model.recallBest(stored, stored.best);
  }
  store.raw.watch?.('combo/', recall);
  await recall();
  model.subscribe((change) => {
    if (change.kind === 'swap' && change.newBest) void offerCombo(store, model, model.combo);
  });
}
