/** Brings files into the history: replays, zip files of them, and backups. */
import { excerpt } from '../../formats/text.ts';
import { momentOf } from '../../history/days.ts';
import { modeOf } from '../../history/savedGame.ts';
import type { Background } from '../../session/parts/Background.ts';
import { Intake } from '../../storage/Intake.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import { importBackup } from '../backup/backup.ts';
import { type BackupSource, readBackup } from '../backup/backupFile.ts';
import { batchIdOf } from './batches.ts';
import { type Dated, type OfferedFile, type ParsedFile, readFiles } from './readFiles.ts';
import { revised } from './revised.ts';
import { type importJobs, type ParsedGame, readingOf, type Skip, skipFor } from './solverJobs.ts';

export interface ImportOptions {
  /** What the batch is called in the library, such as the folder's name. */
  readonly source: string;
  /** The replays are someone else's, and so say nothing of the player's own progress. */
  readonly theirs?: boolean;
  /** The code page that the player has picked for names whose format gives none. */
  readonly encoding?: string;
  /** The code page for those names otherwise. */
  readonly defaultEncoding?: string;
  /** Aborting keeps the games that have been added. */
  readonly signal?: AbortSignal;
  /** The total grows as zip files are opened. */
  onProgress?(done: number, total: number): void;
}

export interface ImportSummary {
  readonly batch: string;
  readonly added: number;
  /** Games that the history had, but with a damaged part, or with another name or date. */
  readonly mended: number;
  /** The players' names, as they were read. */
  readonly players: readonly string[];
  readonly skipped: readonly { readonly name: string; readonly why: Skip }[];
  /** Why not every file was looked at, if so. */
  readonly stopped?: 'cancelled' | 'notStored' | 'noSolver';
}

export interface ImportTools {
  readonly kept: KeptGames;
  readonly background: Background<typeof importJobs>;
  today(): number;
}

export async function importGames(
  { kept, background, today }: ImportTools,
  files: readonly OfferedFile[],
  { source, theirs = false, encoding, defaultEncoding, signal, onProgress }: ImportOptions,
): Promise<ImportSummary> {
  const batch = { batch: await batchIdOf(source, files), source: excerpt(source, 100), theirs };
  const now = today();
  let intake = await Intake.open(kept);
  const counts = { added: 0, mended: 0 };
  const players = new Set<string>();
  const skipped: { name: string; why: Skip }[] = [];
  let done = 0;
  let total = files.length;
  let stopped: ImportSummary['stopped'];

  function skip(name: string, why: Skip | undefined): void {
    if (why) skipped.push({ name: excerpt(name, 300), why });
  }

  function shouldStop(): boolean {
    if (signal?.aborted || background.isClosed) stopped ??= 'cancelled';
    return stopped !== undefined;
  }

  async function takeGame(game: ParsedGame, fileTime: Dated): Promise<Skip | undefined> {
    const { replay } = game;
    const { player, mode } = replay;
    const hasOwnDate = (replay.date ?? replay.wallTime) !== undefined;
    const { date = now, wallTime } = hasOwnDate ? replay : fileTime;
    const imported = { ...batch, player, mode, wallTime, encoding };
    // A wall time is stored as if in UTC, so that the entry is the same in every zone. The archive makes it local.
    const result = { ...game.result, date: wallTime ? momentOf(`${wallTime}Z`) : date, imported };
    if (player) players.add(player);
    const outcome = await intake.add({ ...game, result }, (known) => revised(known, result, hasOwnDate));
    if (outcome === 'known') return outcome;
    if (outcome === 'notStored') stopped = outcome;
    else counts[outcome]++;
  }

  /** All at once, since a browser is many times quicker with writes that share a transaction. */
  async function takeReplays(group: readonly ParsedFile[]): Promise<void> {
    const taking = group.flatMap((file) =>
      'backup' in file
        ? []
        : file.readings.map(async (reading, index, { length }) => ({
            name: length > 1 ? `${file.name} (${index + 1})` : file.name,
            why: 'why' in reading ? reading.why : await takeGame(reading.game, file.fileTime),
          })),
    );
    for (const { name, why } of await Promise.all(taking)) skip(name, why);
  }

  async function takeBackup(file: BackupSource): Promise<Skip | undefined> {
    if (theirs) return takeTheirBackup(file);
    await intake.close();
    const outcome = await importBackup(kept, file, now);
    if ('fault' in outcome) return outcome;
    intake = await Intake.open(kept);
    counts.added += outcome.added + outcome.unfinished;
    counts.mended += outcome.mended;
    if (!outcome.isWhole) stopped = 'notStored';
    else if (outcome.added + outcome.unfinished + outcome.mended === 0) return 'known';
  }

  /** Of someone else's backup, only the finished games are taken, as if they were replays. */
  async function takeTheirBackup(file: BackupSource): Promise<Skip | undefined> {
    for await (const part of readBackup(file)) if ('fault' in part) return part;
    for await (const part of readBackup(file)) {
      if (!('games' in part) || shouldStop()) return;
      const replays = part.games.flatMap(({ result: { id, date }, replay, trace }) => {
        if (!replay) return [];
        const reading = readingOf({ ...replay, trace, mode: modeOf(replay), origin: undefined });
        return { name: id, readings: [reading], fileTime: { date } };
      });
      await takeReplays(replays);
    }
  }

  function onMoreFiles(count: number): void {
    total += count;
  }

  function onNoSolver(): void {
    if (!shouldStop()) stopped = 'noSolver';
  }

  const readOptions = { background, encoding: encoding ?? defaultEncoding, today: now, onMoreFiles, onNoSolver };
  for await (const group of readFiles(files, readOptions)) {
    if (shouldStop()) break;
    await takeReplays(group);
    const last = group[group.length - 1];
    if ('backup' in last && !shouldStop()) skip(last.name, await takeBackup(last.backup).catch(skipFor));
    done += group.length;
    onProgress?.(done, total);
  }
  await intake.close();
  return { batch: batch.batch, ...counts, players: [...players], skipped, stopped };
}
