/** Brings files into the history, one at a time: replays, zip files of them, and backups. */

import type { Content } from '../../formats/Content.ts';
import { checkFileSize, FormatError } from '../../formats/FormatError.ts';
import { readContents } from '../../formats/files.ts';
import { excerpt } from '../../formats/text.ts';
import { isZip, readZip } from '../../formats/zip.ts';
import { momentOf } from '../../history/days.ts';
import { modeOf, type SavedGame } from '../../history/savedGame.ts';
import { resultFrom } from '../../storage/Archive.ts';
import { contentOf, Intake } from '../../storage/Intake.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import type { Unreadable } from '../../storage/versioned.ts';
import { importBackup } from '../backup/backup.ts';
import { type BackupSource, isBackup, readBackup, SNIFFED_BYTES } from '../backup/backupFile.ts';
import { batchIdOf } from './batches.ts';
import { revised } from './revised.ts';

export interface OfferedFile {
  readonly name: string;
  /** A file's own time dates a replay that has no date in it. */
  open(): Promise<Blob & { readonly lastModified?: number }>;
}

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

/** `known`: the history has it. `noMoves`: a layout or a position. `unreadable`: the system refused the file. */
export type Skip = 'known' | 'unfinished' | 'noMoves' | 'noFiles' | 'unreadable' | BadFile | Unreadable;
type BadFile = Pick<FormatError, 'code' | 'details'>;

export interface ImportSummary {
  readonly batch: string;
  readonly added: number;
  /** Games that the history had, but with a damaged part, or with another name or date. */
  readonly mended: number;
  /** The players' names, as they were read. */
  readonly players: readonly string[];
  readonly skipped: readonly { readonly name: string; readonly why: Skip }[];
  /** Why not every file was looked at, if so. */
  readonly stopped?: 'cancelled' | 'notStored';
}

type Dated = Pick<SavedGame, 'date' | 'wallTime'>;

export async function importGames(
  kept: KeptGames,
  files: readonly OfferedFile[],
  { source, theirs = false, encoding, defaultEncoding, signal, onProgress, today }: ImportOptions & { today: number },
): Promise<ImportSummary> {
  const batch = { batch: await batchIdOf(source, files), source: excerpt(source, 100), theirs };
  const codePage = encoding ?? defaultEncoding;
  let intake = await Intake.open(kept);
  const counts = { added: 0, mended: 0 };
  const players = new Set<string>();
  const skipped: { name: string; why: Skip }[] = [];
  let done = 0;
  let total = files.length;
  let stopped: ImportSummary['stopped'];

  /** Whatever is wrong with one file, the others are still taken. */
  async function attempt(name: string, work: () => Promise<Skip | undefined>): Promise<void> {
    if (signal?.aborted) stopped ??= 'cancelled';
    if (stopped) return;
    // Not the error itself, whose stack would keep its file in memory.
    const why = await work().catch((error) =>
      error instanceof FormatError ? { code: error.code, details: error.details } : 'unreadable',
    );
    if (why) skipped.push({ name: excerpt(name, 300), why });
    done++;
    onProgress?.(done, total);
  }

  async function takeGame(read: SavedGame, fileTime: Dated): Promise<Skip | undefined> {
    const game = { ...read, id: `import-${contentOf(read)}`, ranked: false };
    const { player, mode, trace } = game;
    const hasOwnDate = (game.date ?? game.wallTime) !== undefined;
    const { date = today, wallTime } = hasOwnDate ? game : fileTime;
    const imported = { ...batch, player, mode, wallTime, encoding };
    // A wall time is stored as if in UTC, so that the entry is the same in every zone. The archive makes it local.
    const result = resultFrom(game, { date: wallTime ? momentOf(`${wallTime}Z`) : date, imported });
    if (result.gaveUp) return 'unfinished';
    if (player) players.add(player);
    const outcome = await intake.add({ result, replay: game, trace }, (known) => revised(known, result, hasOwnDate));
    if (outcome === 'known') return outcome;
    if (outcome === 'notStored') stopped = outcome;
    else counts[outcome]++;
  }

  async function takeBackup(file: BackupSource): Promise<Skip | undefined> {
    if (theirs) return takeTheirBackup(file);
    await intake.close();
    const outcome = await importBackup(kept, file);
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
      for (const { result, replay, trace } of 'games' in part ? part.games : []) {
        if (!replay) continue;
        const game = { ...replay, trace, mode: modeOf(replay), origin: undefined };
        total++;
        await attempt(result.id, () => takeGame(game, { date: result.date }));
      }
    }
  }

  async function takeFile(bytes: Uint8Array, name: string, fileTime: Dated): Promise<Skip | undefined> {
    if (isBackup(bytes)) return takeBackup(sourceOf(bytes));
    const contents = readContents(bytes, name, { encoding: codePage });
    const take = async (content: Content) => (content.kind === 'game' ? takeGame(content.game, fileTime) : 'noMoves');
    if (contents.length === 1) return take(contents[0]);
    total += contents.length;
    for (const [index, content] of contents.entries()) await attempt(`${name} (${index + 1})`, () => take(content));
  }

  async function takeZip(zip: Blob, name: string, fileTime: Dated): Promise<Skip | undefined> {
    const { count, entries } = await readZip(zip, codePage);
    const doneBefore = done;
    total += count;
    for await (const entry of entries) {
      if (stopped) return;
      const path = `${name}/${entry.name}`;
      // A Mac adds a hidden copy of each file to a zip.
      if (/(^|\/)(__MACOSX\/|\.)/.test(entry.name)) total--;
      else await attempt(path, async () => takeFile(await entry.read(), path, { ...fileTime, ...entry }));
    }
    if (done === doneBefore && !stopped) return 'noFiles';
  }

  for (const { name, open } of files) {
    await attempt(name, async () => {
      const blob = await open();
      const fileTime = { date: Math.max(Math.round(blob.lastModified ?? today), 0) };
      const bytesOf = async (part: Blob): Promise<Uint8Array> => new Uint8Array(await part.arrayBuffer());
      const start = await bytesOf(blob.slice(0, SNIFFED_BYTES));
      if (/\.zip$/i.test(name) || (!/\.\w+$/.test(name) && isZip(start))) return takeZip(blob, name, fileTime);
      if (isBackup(start)) return takeBackup(blob);
      checkFileSize(blob.size);
      return takeFile(blob.size > start.length ? await bytesOf(blob) : start, name, fileTime);
    });
  }
  await intake.close();
  return { batch: batch.batch, ...counts, players: [...players], skipped, stopped };
}

function sourceOf(bytes: Uint8Array): BackupSource {
  return { size: bytes.length, slice: (start, end) => ({ arrayBuffer: async () => bytes.slice(start, end).buffer }) };
}
