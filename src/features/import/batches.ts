/** A batch is the games of one import. */
import type { KeptGames } from '../../storage/KeptGames.ts';
import { hashOf } from '../../storage/versioned.ts';

/** The same for the same files, so that two imports of them at once make one batch. The size tells namesakes apart. */
export async function batchIdOf(
  source: string,
  files: readonly { name: string; open(): Promise<Blob> }[],
): Promise<string> {
  const sorted = files.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const first = await sorted[0]?.open().catch(() => undefined);
  return hashOf([source, first?.size, ...sorted.map(({ name }) => name)].join('/'));
}

/** Resolves to the number of games removed. */
export async function removeBatch({ archive }: KeptGames, batch: string): Promise<number> {
  const results = (await archive.results()).filter(({ imported }) => imported?.batch === batch);
  await archive.removeImports(results);
  return results.length;
}

/** Says whether a batch's games are someone else's. Resolves to how many were changed. */
export async function reassignBatch({ archive }: KeptGames, batch: string, theirs: boolean): Promise<number> {
  let count = 0;
  for (const { imported, ...rest } of await archive.results()) {
    if (imported?.batch !== batch) continue;
    const result = { ...rest, imported: { ...imported, theirs } };
    if (await archive.put({ result, game: await archive.replay(result.id) })) count++;
  }
  await archive.noteChangedImports();
  return count;
}
