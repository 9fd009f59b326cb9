import type { CheckedStore } from '../history/CheckedStore.ts';
import { offerCombo, readBestCombo } from '../history/combos.ts';
import type { CascadeModel } from './model/CascadeModel.ts';

/** A listener that stores each new best, and tells the model of the stored one. Resolves once it has first done so. */
export function keepBestCombo(model: CascadeModel, store: CheckedStore): Promise<void> {
  // Each job waits for the one before, so that a slow write never lands on top of a better combo.
  let jobs = Promise.resolve();

  function exchange(): Promise<void> {
    const { rowCount, columnCount, colourCount, bestCombo } = model;
    const puzzle = { rowCount, columnCount, colourCount };
    jobs = jobs.then(async () => {
      await offerCombo(store, puzzle, bestCombo);
      model.recallBest(puzzle, await readBestCombo(store, puzzle));
    });
    return jobs;
  }

  model.subscribe((change) => {
    if (change.kind === 'start' || (change.kind === 'swap' && change.newBest)) void exchange();
  });
  return exchange();
}
