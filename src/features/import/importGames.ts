/** Brings files into the history, one at a time: replays, zip files of them, and backups. */

import type { Content } from '../../formats/Content.ts';
import { checkFileSize, FormatError } from '../../formats/FormatError.ts';
import { readContents } from '../../formats/files.ts';
import { excerpt } from '../../formats/text.ts';
import { isZip, readZip } from '../../formats/zip.ts';
import { momentOf } from '../../history/days.ts';
import type { ImportDetails, Result } from '../../history/results.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { resultFrom } from '../../storage/Archive.ts';
import { contentOf, Intake } from '../../storage/Intake.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import type { Unreadable } from '../../storage/versioned.ts';
import { importBackup } from '../backup/backup.ts';
import { type BackupSource, isBackup, SNIFFED_BYTES } from '../backup/backupFile.ts';
import { batchIdOf } from './batches.ts';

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
export type Skip = 'known' | 'unfinished' | 'noMoves' | 'noFiles' | 'unreadable' | FormatError | Unreadable;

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
  const batch = {
    batch: batchIdOf(
      source,
      files.map(({ name }) => name),
    ),
    source: excerpt(source, 100),
    theirs,
  };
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
    const why = await work().catch((error) => (error instanceof FormatError ? error : 'unreadable'));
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
    await intake.close();
    const outcome = await importBackup(kept, file);
    if ('fault' in outcome) return outcome;
    intake = await Intake.open(kept);
    counts.added += outcome.added + outcome.unfinished;
    counts.mended += outcome.mended;
    if (!outcome.isWhole) stopped = 'notStored';
    else if (outcome.added + outcome.unfinished + outcome.mended === 0) return 'known';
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

/** The result of a stored game whose file has been read again. It is the same object if the file has nothing to add. */
function revised(known: Result, read: Result, hasOwnDate: boolean): Result {
  const was = known.imported as ImportDetails;
  const now = read.imported as ImportDetails;
  // A game of one's own stays so when it turns up among other people's, unless it is its own source again.
  const { batch, source, theirs } = now.theirs !== was.theirs && (was.theirs || now.source === was.source) ? now : was;
  // A name in the code page that the player picked is not undone by an import that picks none.
  const { player, encoding } = now.player && (now.encoding || !was.encoding) ? now : was;
  // A file's own time can only be later than the game.
  const isDateBetter = hasOwnDate || (!was.wallTime && read.date < known.date);
  const { wallTime } = isDateBetter ? now : was;
  const date = isDateBetter && !(wallTime && wallTime === was.wallTime) ? read.date : known.date;
  // What one format has said of a game still holds in a format that cannot say it.
  const mode = now.mode === 'lucky' ? now.mode : (was.mode ?? now.mode);
  const kind = read.kind === 'no-guess' ? read.kind : known.kind;
  const imported = { batch, source, theirs, player, encoding, wallTime, mode };
  const isSame = Object.entries(imported).every(([name, value]) => value === was[name as keyof ImportDetails]);
  return isSame && date === known.date && kind === known.kind ? known : { ...known, date, kind, imported };
}
