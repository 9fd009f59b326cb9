import * as v from 'valibot';
import { Archive, withReplays } from './Archive.ts';
import type { CheckedStore } from './CheckedStore.ts';
import { comboFormat, offerCombo } from './combos.ts';
import { isUnderWay, readOpenGames } from './keepHistory.ts';
import { resultFormat, savedGameFormat } from './schemas.ts';
import { type Format, readVersioned, type Unreadable } from './versioned.ts';

const backupSchema = v.object({
  format: v.literal('minesweeper-mvc-backup'),
  version: v.literal(1),
  games: v.array(v.object({ result: resultFormat.schema, replay: v.optional(savedGameFormat.schema) })),
  combos: v.array(comboFormat.schema),
  /** The game that was in progress, or else the previous game. */
  unfinished: v.optional(savedGameFormat.schema),
});

type Backup = v.InferOutput<typeof backupSchema>;
const backupFormat: Format<Backup> = { version: 1, schema: backupSchema };

/** Everything that was played, as the text of one JSON file. The browser and the terminal read each other's. */
export async function exportBackup(store: CheckedStore): Promise<string> {
  const archive = new Archive(store);
  const results = await archive.results();
  const replayed = new Set(withReplays(results));
  const games: Backup['games'] = [];
  for (const result of results) {
    games.push({ result, replay: replayed.has(result) ? await archive.replay(result.id) : undefined });
  }
  const backup: Backup = {
    format: 'minesweeper-mvc-backup',
    version: 1,
    games,
    combos: await store.readAll('combo/', comboFormat),
    unfinished: (await readOpenGames(store)).find((game) => game && isUnderWay(game)),
  };
  return `${JSON.stringify(backup)}\n`;
}

/** Merges a backup into the store, and says how many games were new. The whole file is checked before any write. */
export async function importBackup(store: CheckedStore, text: string): Promise<{ added: number } | Unreadable> {
  const reading = readVersioned(text.replace(/^\uFEFF/, ''), backupFormat);
  if (!('value' in reading)) return reading;
  const { games, combos, unfinished } = reading.value;

  const archive = new Archive(store);
  const known = new Set((await archive.results()).map(({ id }) => id));
  const offered = new Map(games.map((game) => [game.result.id, game]));
  const added = [...offered.values()].filter(({ result }) => !known.has(result.id));
  await Promise.all(added.map(({ result, replay }) => archive.add(result, replay)));
  await archive.dropOldReplays(await archive.results());
  for (const combo of combos) await offerCombo(store, combo, combo.best);

  // The unfinished game waits as the previous one, if that pushes out no other and it has not been taken up here.
  const [current, previous] = await readOpenGames(store);
  const isTakenUp =
    current?.id === unfinished?.id || ['won', 'lost'].some((end) => known.has(`${unfinished?.id}-${end}`));
  if (unfinished && !previous && !isTakenUp) await store.write('previous-game', unfinished);
  return { added: added.length };
}
