/** Export and import: everything that was played. The browser and the terminal read each other's files. */

import * as v from 'valibot';
import { comboFormat, offerCombo } from '../../cascade/stored.ts';
import { type Copy, hasAllMovesOf } from '../../history/copies.ts';
import type { Result } from '../../history/results.ts';
import { gameIdOf, idWithoutSuffix, resultForSameOutcome } from '../../storage/Archive.ts';
import type { CheckedStore } from '../../storage/CheckedStore.ts';
import type { FinishedGame } from '../../storage/Intake.ts';
import { Intake } from '../../storage/Intake.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import type { OpenGames } from '../../storage/OpenGames.ts';
import { dateSchema } from '../../storage/schemas.ts';
import { packTrace, readTrace, traceKeys } from '../../storage/traces.ts';
import type { Unreadable } from '../../storage/versioned.ts';
import { offerRound, readRounds } from '../drills/stored.ts';
import { offerRestarts, readRestarts } from '../unfinished/restarts.ts';
import { type BackupSource, readBackup, writeBackup } from './backupFile.ts';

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
  /** Games that the store had, but with a part missing or damaged. */
  readonly mended: number;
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
  await archive.relist();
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
  const [drills, restarts] = await Promise.all([readRounds(store), readRestarts(store)]);
  await write(writeBackup({ combos: [...combos.values()], drills, restarts, unfinished }, finished()));
  const isWhole = store.failedReads === failedReads;
  if (isWhole) await noteDate(store, 'exported', date);
  return {
    finished: results.length,
    unfinished: unfinished.filter(({ game }) => game.moves.length > 0).length,
    isWhole,
  };
}

/** Merges a backup into the store. The file is read twice, since all of it is checked before anything is written. */
export async function importBackup(
  kept: KeptGames,
  source: BackupSource,
  today: number,
): Promise<Imported | Unreadable> {
  for await (const part of readBackup(source)) if ('fault' in part) return part;

  const { store, archive, openGames } = kept;
  const { failedReads } = store;
  const intake = await Intake.open(kept);
  const unfinished: Copy[] = [];
  const covered = await coveredUntil(store);
  const hadUnexported = unexportedOf(await archive.results(), covered).length > 0;
  let latest = covered;
  const counts = { added: 0, mended: 0 };
  let isWhole = store.failedReads === failedReads;

  async function importGame(offered: FinishedGame): Promise<void> {
    // The store may have another ending of the same game, with the same outcome and other moves.
    const first = offered.result.imported ? undefined : intake.resultPlayedHere(idWithoutSuffix(offered.result));
    const earlier = first && { result: first, game: await archive.replay(first.id) };
    const result = earlier ? resultForSameOutcome(earlier, { ...offered, game: offered.replay }) : offered.result;
    const outcome = await intake.add({ ...offered, result, trace: offered.trace && packTrace(offered.trace) });
    if (outcome === 'notStored') isWhole = false;
    else if (outcome !== 'known') counts[outcome]++;
    if (outcome === 'added' && !result.imported) latest = Math.max(latest, Math.min(result.date, today));
  }

  for await (const part of readBackup(source)) {
    if ('fault' in part) isWhole = false;
    if ('fault' in part || !isWhole) break;
    unfinished.push(...part.unfinished);
    for (const combo of part.combos) await offerCombo(store, combo, combo.best);
    for (const round of part.drills ?? []) isWhole &&= await offerRound(store, round);
    for (const restarts of part.restarts ?? []) isWhole &&= await offerRestarts(store, restarts);
    for (const batch of batchesOf(part.games)) if (isWhole) await Promise.all(batch.map(importGame));
    if (isWhole) await intake.dropCopiesOf(part.games);
  }
  // The games that came from a backup are in one, so the player need not be asked to export them.
  if (latest > covered && !hadUnexported) await noteDate(store, 'restored', latest);
  const taken = isWhole ? await importUnfinished(openGames, unfinished) : { unfinished: 0, isWhole };
  return { ...counts, ...taken };
}

async function importUnfinished(
  games: OpenGames,
  offered: readonly Copy[],
): Promise<Pick<Imported, 'unfinished' | 'isWhole'>> {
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
  const after = await games.list();
  const unfinished = offered.filter((copy) => isAmong(after, copy) && !isAmong(before, copy)).length;
  return { unfinished, isWhole };
}

function* batchesOf<Item>(items: readonly Item[]): Generator<readonly Item[]> {
  for (let start = 0; start < items.length; start += BATCH) yield items.slice(start, start + BATCH);
}

const dateFormat = { version: 1, schema: v.object({ version: v.literal(1), date: dateSchema }) };

export async function lastExport(store: CheckedStore): Promise<number | undefined> {
  return (await store.read('exported', dateFormat))?.date;
}

/** The date of the last export, or of the latest game that came from a backup. */
export async function coveredUntil(store: CheckedStore): Promise<number> {
  const notes = await Promise.all(['exported', 'restored'].map((key) => store.read(key, dateFormat)));
  return Math.max(...notes.map((note) => note?.date ?? -1));
}

export function unexportedOf(results: readonly Result[], covered: number): Result[] {
  return results.filter(({ imported, date }) => !imported && date > covered);
}

function noteDate(store: CheckedStore, key: 'exported' | 'restored', date: number): Promise<boolean> {
  const note = { version: 1, date };
  return store.write(key, note);
}
