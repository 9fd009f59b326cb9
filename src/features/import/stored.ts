/**
 * Stores imported games in the archive, under the id `import-CONTENT-BATCH-OUTCOME`. CONTENT is a hash that
 * detects duplicates. BATCH gives a game that is removed and imported again a new id, which the digest cannot have.
 */
import { measureGame } from '../../history/figures.ts';
import { type Result, resultOf } from '../../history/results.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { type Archive, gameIdOf } from '../../storage/Archive.ts';
import type { CheckedStore } from '../../storage/CheckedStore.ts';
import { hashOfMoves, pack } from '../../storage/packedGame.ts';
import { saveTrace, traceKeys } from '../../storage/traces.ts';
import { hashOf } from '../../storage/versioned.ts';

export const contentIdOf = ({ id }: Result): string => id.split('-')[1];

/** Hashes the mines and the moves. Times are left out, since each format rounds them in its own way. */
function contentHashOf(game: SavedGame): string {
  const { rowCount, columnCount, mines = [] } = game;
  const cells = mines.map(({ row, column }) => row * columnCount + column).sort((a, b) => a - b);
  const boardHash = hashOf([rowCount, columnCount, cells].join());
  return `${boardHash}x${hashOfMoves(game)}`;
}

export type Addition = 'added' | 'known' | 'unfinished' | 'notStored';

/** Returns the function that adds one game of a batch. */
export async function openBatch(
  store: CheckedStore,
  archive: Archive,
  batch: string,
  source: string,
): Promise<(game: SavedGame, date: number) => Promise<Addition>> {
  const results = await archive.results();
  const known = new Set(results.filter(({ imported }) => imported).map(contentIdOf));
  // The player's own games have no content hash in their ids, so those with the same time and 3BV are compared.
  const ownIds = new Map<string, string[]>();
  for (const { id, time, bbbv } of results.filter(({ imported }) => !imported)) {
    const key = `${time}/${bbbv}`;
    ownIds.set(key, [...(ownIds.get(key) ?? []), id]);
  }

  return async (game, date) => {
    const content = contentHashOf(game);
    if (known.has(content)) return 'known';
    const figures = measureGame(game);
    const { outcome, time, bbbv } = figures;
    if (outcome === 'unfinished') return 'unfinished';
    const candidates = await Promise.all((ownIds.get(`${time}/${bbbv}`) ?? []).map((id) => archive.replay(id)));
    if (candidates.some((other) => other && contentHashOf(other) === content)) return 'known';

    const { player, trace } = game;
    const id = `import-${content}-${batch}`;
    const result = { ...resultOf({ ...game, id, ranked: false }, figures, date), imported: { batch, source, player } };
    // The result is written last, so that a failure leaves no result without its moves.
    const isStored =
      (await store.writeOrDrop(`moves/${result.id}`, pack({ ...game, id, ranked: false }))) &&
      (!trace || (await saveTrace(store, id, 'whole', trace))) &&
      (await store.writeOrDrop(`result/${result.id}`, result));
    if (isStored) known.add(content);
    return isStored ? 'added' : 'notStored';
  };
}

/** Resolves to the number of games removed. */
export async function removeBatch(store: CheckedStore, archive: Archive, batch: string): Promise<number> {
  const results = (await archive.results()).filter(({ imported }) => imported?.batch === batch);
  const traces = await traceKeys(store, 'import-');
  for (const result of results) {
    const keys = [`result/${result.id}`, `moves/${result.id}`, ...(traces.get(gameIdOf(result)) ?? [])];
    await Promise.all(keys.map((key) => store.delete(key)));
  }
  return results.length;
}
