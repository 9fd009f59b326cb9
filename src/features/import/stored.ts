/**
 * Games from files, in the archive. Such a result's id is `import-CONTENT-BATCH-OUTCOME`: the content tells a copy, and
 * the batch keeps a game that is removed and imported again apart from what the digest remembers of it.
 */
import { measureGame } from '../../history/figures.ts';
import type { Result } from '../../history/results.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { type Archive, gameIdOf } from '../../storage/Archive.ts';
import type { CheckedStore } from '../../storage/CheckedStore.ts';
import { pack } from '../../storage/packedGame.ts';
import { saveTrace, traceKeys } from '../../storage/traces.ts';
import { hashOf } from '../../storage/versioned.ts';

export const contentIdOf = ({ id }: Result): string => id.split('-')[1];

/** The same for a game in any format: its mines and its moves, whose times each format rounds in its own way. */
function contentOf({ rowCount, columnCount, mines = [], moves }: SavedGame): string {
  const cells = mines.map(({ row, column }) => row * columnCount + column).sort((a, b) => a - b);
  return [[rowCount, columnCount, cells], moves.map(({ kind, row, column }) => [kind, row, column])]
    .map((part) => hashOf(`${part}`))
    .join('x');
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
  // The player's own games are not named by their content, so those with the same figures are looked at.
  const own = new Map<string, string[]>();
  for (const { id, time, bbbv, imported } of results)
    if (!imported) own.set(`${time}/${bbbv}`, [...(own.get(`${time}/${bbbv}`) ?? []), id]);

  return async (game, date) => {
    const content = contentOf(game);
    if (known.has(content)) return 'known';
    const { outcome, time, bbbv, solvedBbbv, clicks } = measureGame(game);
    if (outcome === 'unfinished') return 'unfinished';
    const alike = await Promise.all((own.get(`${time}/${bbbv}`) ?? []).map((id) => archive.replay(id)));
    if (alike.some((other) => other && contentOf(other) === content)) return 'known';

    const { rowCount, columnCount, mineCount, kind, player, trace } = game;
    const id = `import-${content}-${batch}`;
    const figures = {
      rowCount,
      columnCount,
      mineCount,
      kind,
      won: outcome === 'won',
      ranked: false,
      time,
      bbbv,
      solvedBbbv,
      clicks,
    };
    const result: Result = {
      version: 1,
      id: `${id}-${outcome}`,
      date,
      ...figures,
      imported: { batch, source, player },
    };
    // The result last, so that none is ever without its moves.
    const isStored =
      (await store.writeOrDrop(`moves/${result.id}`, pack({ ...game, id, ranked: false }))) &&
      (!trace || (await saveTrace(store, id, 'whole', trace))) &&
      (await store.writeOrDrop(`result/${result.id}`, result));
    if (isStored) known.add(content);
    return isStored ? 'added' : 'notStored';
  };
}

/** Resolves to how many games it had. */
export async function removeBatch(store: CheckedStore, archive: Archive, batch: string): Promise<number> {
  const results = (await archive.results()).filter(({ imported }) => imported?.batch === batch);
  const traces = await traceKeys(store, 'import-');
  for (const result of results) {
    const keys = [`result/${result.id}`, `moves/${result.id}`, ...(traces.get(gameIdOf(result)) ?? [])];
    await Promise.all(keys.map((key) => store.delete(key)));
  }
  return results.length;
}
