/** Export and import: everything that was played. The browser and the terminal read each other's files. */

import * as v from 'valibot';
import { comboFormat, offerCombo } from '../../cascade/stored.ts';
import { type Copy, hasAllMovesOf } from '../../history/copies.ts';
import type { Result } from '../../history/results.ts';
import { gameIdOf, idWithoutSuffix, resultForSameOutcome } from '../../storage/Archive.ts';
import type { CheckedStore } from '../../storage/CheckedStore.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import type { OpenGames } from '../../storage/OpenGames.ts';
import { pack } from '../../storage/packedGame.ts';
import { dateSchema } from '../../storage/schemas.ts';
import { readTrace, saveTrace, traceKeys } from '../../storage/traces.ts';
import type { Unreadable } from '../../storage/versioned.ts';
import { offerRound, readRounds } from '../drills/stored.ts';
import { contentIdOf } from '../import/stored.ts';
import { type BackupSource, type FinishedGame, readBackup, writeBackup } from './backupFile.ts';

/** So many games are read or written at once. */
const BATCH = 500;

export interface Exported {
  readonly finished: number;
  readonly unfinished: number;
  /** False if part of the store could not be read, so that the file may lack games. */
  readonly isWhole: boolean;
}

/** The games that are new and are now in the store. */
export interface Imported {
  readonly added: number;
  readonly unfinished: number;
  /** Unfinished games, from either side, that had to go to keep to the limit. */
  readonly dropped: number;
  /** False if the store failed, so that the rest of the file was not taken. */
  readonly isWhole: boolean;
}

/** `write` is handed the file's text. The export is noted only once that has succeeded. */
export async function exportBackup(
  { store, archive, openGames }: KeptGames,
  date: number,
  write: (text: AsyncIterable<string>) => Promise<void>,
): Promise<Exported> {
  const { failedReads } = store;
  const unfinished = await openGames.list();
  const [results, combos] = await Promise.all([archive.results(), store.readAll('combo/', comboFormat)]);
  const traces = await traceKeys(store);
  const whole = async (result: Result): Promise<FinishedGame> => ({
    result,
    replay: await archive.replay(result.id),
    trace: await readTrace(store, traces.get(gameIdOf(result))),
  });
  async function* finished(): AsyncGenerator<FinishedGame[]> {
    for (const batch of batchesOf(results)) {
      yield await Promise.all(batch.map(whole));
    }
  }
  await write(writeBackup({ combos: [...combos.values()], drills: await readRounds(store), unfinished }, finished()));
  const isWhole = store.failedReads === failedReads;
  if (isWhole) await noteExport(store, date);
  return { finished: results.length, unfinished: unfinished.length, isWhole };
}

/** Merges a backup into the store. The file is read twice, since all of it is checked before anything is written. */
export async function importBackup(
  { store, archive, openGames }: KeptGames,
  source: BackupSource,
): Promise<Imported | Unreadable> {
  for await (const part of readBackup(source)) if ('fault' in part) return part;

  const { failedReads } = store;
  const known = new Map((await archive.results()).map((result) => [result.id, result]));
  const ids = new Set(known.keys());
  const contents = new Set([...known.values()].filter(({ imported }) => imported).map(contentIdOf));
  const traced = new Set((await traceKeys(store)).keys());
  const unfinished: Copy[] = [];
  let added = 0;
  let isWhole = store.failedReads === failedReads;

  async function importGame({ result: offered, replay: game, trace }: FinishedGame): Promise<void> {
    if (offered.imported) {
      if (contents.has(contentIdOf(offered))) return;
      contents.add(contentIdOf(offered));
    }
    const first = known.get(idWithoutSuffix(offered));
    const earlier = first && { result: first, game: await archive.replay(first.id) };
    const result = earlier ? resultForSameOutcome(earlier, { result: offered, game }) : offered;
    const gameId = gameIdOf(result);
    const isNew = !ids.has(result.id);
    const isTraceNew = trace && !traced.has(gameId);
    ids.add(result.id);
    if (trace) traced.add(gameId);
    // A known game may have lost its moves, to damage or to release 1.0.
    const hasMoves = !isNew && (result === first ? earlier?.game : await archive.replay(result.id));
    let isStored = true;
    if (game && !hasMoves) isStored = await store.writeOrDrop(`moves/${result.id}`, pack(game));
    if (isStored && isTraceNew) isStored = await saveTrace(store, gameId, 'whole', trace);
    if (isStored && isNew) isStored = await store.writeOrDrop(`result/${result.id}`, result);
    if (!isStored) isWhole = false;
    else if (isNew) added++;
  }

  for await (const part of readBackup(source)) {
    if ('fault' in part) isWhole = false;
    if ('fault' in part || !isWhole) break;
    unfinished.push(...part.unfinished);
    for (const combo of part.combos) await offerCombo(store, combo, combo.best);
    for (const round of part.drills ?? []) isWhole &&= await offerRound(store, round);
    for (const batch of batchesOf(part.games)) if (isWhole) await Promise.all(batch.map(importGame));
  }
  const taken = isWhole ? await importUnfinished(openGames, unfinished) : { unfinished: 0, dropped: 0, isWhole };
  return { added, ...taken };
}

async function importUnfinished(games: OpenGames, offered: readonly Copy[]): Promise<Omit<Imported, 'added'>> {
  const isAmong = (kept: readonly Copy[], { game }: Copy): boolean =>
    kept.some((copy) => copy.game.id === game.id && hasAllMovesOf(copy.game, game));
  const before = await games.list();
  let isWhole = true;
  for (const copy of offered) {
    const kept = before.find((each) => isAmong([each], copy));
    // A copy that is no further on may still say that help was used.
    if (kept && (copy.game.ranked || !kept.game.ranked)) continue;
    const { key, isStored } = games.save({ ...copy, ended: false });
    if (await isStored) continue;
    await games.store.delete(key);
    isWhole = false;
  }
  const merged = await games.list();
  await games.deleteOverLimit();
  const after = await games.list();
  const unfinished = offered.filter((copy) => isAmong(after, copy) && !isAmong(before, copy)).length;
  return { unfinished, dropped: merged.length - after.length, isWhole };
}

function* batchesOf<Item>(items: readonly Item[]): Generator<readonly Item[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}

const exportedFormat = { version: 1, schema: v.object({ version: v.literal(1), date: dateSchema }) };

export async function lastExport(store: CheckedStore): Promise<number | undefined> {
  return (await store.read('exported', exportedFormat))?.date;
}

function noteExport(store: CheckedStore, date: number): Promise<boolean> {
  const exported = { version: 1, date };
  return store.write('exported', exported);
}
