/** Brings replays into the history, from files and from zip files, one at a time. */
import { FormatError } from '../../formats/FormatError.ts';
import { checkFileSize, readContent } from '../../formats/files.ts';
import { excerpt } from '../../formats/text.ts';
import { isZip, readZip } from '../../formats/zip.ts';
import { newId } from '../../session/parts/defaults.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import { hashOf } from '../../storage/versioned.ts';
import { openBatch } from './stored.ts';

export interface OfferedFile {
  readonly name: string;
  /** A file's own time dates a replay that has no date in it. */
  open(): Promise<Blob & { readonly lastModified?: number }>;
}

export interface ImportOptions {
  /** What the batch is called in the library, such as the folder's name. */
  readonly source: string;
  /** Aborting keeps the games that have been added. */
  readonly signal?: AbortSignal;
  /** The total grows as zip files are opened. */
  onProgress?(done: number, total: number): void;
}

/** `known`: the history has it. `noMoves`: a layout or a position. `unreadable`: the system refused the file. */
export type Skip = 'known' | 'unfinished' | 'noMoves' | 'unreadable' | FormatError;

export interface ImportSummary {
  readonly batch: string;
  readonly added: number;
  readonly skipped: readonly { readonly name: string; readonly why: Skip }[];
  /** Why not every file was looked at, if so. */
  readonly stopped?: 'cancelled' | 'notStored';
}

export async function importGames(
  { store, archive }: KeptGames,
  files: readonly OfferedFile[],
  { source, signal, onProgress, today }: ImportOptions & { today: number },
): Promise<ImportSummary> {
  const batch = hashOf(newId());
  const add = await openBatch(store, archive, batch, excerpt(source, 100));
  const skipped: { name: string; why: Skip }[] = [];
  let added = 0;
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

  async function importFile(bytes: Uint8Array, name: string, modified = today): Promise<Skip | undefined> {
    const content = readContent(bytes, name);
    if (content.kind !== 'game') return 'noMoves';
    const outcome = await add(content.game, content.game.date ?? Math.max(Math.round(modified), 0));
    if (outcome === 'added') added++;
    else if (outcome === 'notStored') stopped = outcome;
    else return outcome;
  }

  for (const { name, open } of files) {
    await attempt(name, async () => {
      const blob = await open();
      const { lastModified } = blob;
      const bytesOf = async (part: Blob): Promise<Uint8Array> => new Uint8Array(await part.arrayBuffer());
      const isPacked = /\.zip$/i.test(name) || (!/\.\w+$/.test(name) && isZip(await bytesOf(blob.slice(0, 4))));
      if (!isPacked) {
        checkFileSize(blob.size);
        return importFile(await bytesOf(blob), name, lastModified);
      }
      // A Mac adds a hidden copy of each file to a zip.
      const entries = (await readZip(blob)).filter((entry) => !/(^|\/)(__MACOSX\/|\.)/.test(entry.name));
      total += entries.length;
      for (const entry of entries)
        await attempt(`${name}/${entry.name}`, async () => importFile(await entry.read(), entry.name, lastModified));
    });
  }
  return { batch, added, skipped, stopped };
}
