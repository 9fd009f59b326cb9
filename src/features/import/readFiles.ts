/** Opens the files of an import, unpacks its zips, and has its replays read on every core. It keeps their order. */
import { checkFileSize } from '../../formats/FormatError.ts';
import { isZip, readZip } from '../../formats/zip.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { Background } from '../../session/parts/Background.ts';
import { type BackupSource, isBackup, SNIFFED_BYTES } from '../backup/backupFile.ts';
import { type GameOrSkip, type importJobs, type Skip, skipFor } from './solverJobs.ts';

/** Opening a file is mostly waiting. */
const OPENED_AT_ONCE = 8;
/** More would only wait for the one thread that stores the games. */
const MAX_THREADS = 8;
/** The files in one question to the solver, which are also stored together. The bytes bound the memory that is used. */
const GROUP = { files: 50, bytes: 2 * 2 ** 20 };

export interface OfferedFile {
  readonly name: string;
  /** A file's own time dates a replay that has no date in it. */
  open(): Promise<Blob & { readonly lastModified?: number }>;
}

export type Dated = Pick<SavedGame, 'date' | 'wallTime'>;
type Named<Content> = Content & { readonly name: string };
type ReplayFile = Named<{ bytes: Uint8Array }>;
type Opened = { bytes: Uint8Array; fileTime: Dated } | { backup: BackupSource } | { why: Skip };
export type ParsedFile = Named<{ readings: GameOrSkip[]; fileTime: Dated } | { backup: BackupSource }>;

interface ReadOptions {
  readonly background: Background<typeof importJobs>;
  readonly encoding: string | undefined;
  readonly today: number;
  /** A zip counts as the files in it. */
  onMoreFiles(count: number): void;
  /** The solver answers nothing at all, so no file is to blame. */
  onNoSolver(): void;
}

export function readFiles(files: readonly OfferedFile[], options: ReadOptions): AsyncGenerator<ParsedFile[]> {
  const { background, encoding, today, onMoreFiles, onNoSolver } = options;

  async function openFile({ name, open }: OfferedFile): Promise<Opened | { zip: Blob; fileTime: Dated }> {
    const blob = await open();
    const fileTime = { date: Math.max(Math.round(blob.lastModified ?? today), 0) };
    const start = await bytesOf(blob.size > SNIFFED_BYTES ? blob.slice(0, SNIFFED_BYTES) : blob);
    if (/\.zip$/i.test(name) || (!/\.\w+$/.test(name) && isZip(start))) return { zip: blob, fileTime };
    if (isBackup(start)) return { backup: blob };
    checkFileSize(blob.size);
    return { bytes: blob.size > start.length ? await bytesOf(blob) : start, fileTime };
  }

  async function* openZip(zip: Blob, name: string, zipTime: Dated): AsyncGenerator<Named<Opened>> {
    try {
      const { count, entries } = await readZip(zip, encoding);
      if (count === 0) yield { name, why: 'noFiles' };
      else onMoreFiles(count - 1);
      yield* mapAhead(entries, OPENED_AT_ONCE, ({ name: path, read, ...time }) =>
        named(`${name}/${path}`, async (): Promise<Opened> => {
          const bytes = await read();
          return isBackup(bytes) ? { backup: sourceOf(bytes) } : { bytes, fileTime: { ...zipTime, ...time } };
        }),
      );
    } catch (error) {
      yield { name, why: skipFor(error) };
    }
  }

  async function* openFiles(): AsyncGenerator<Named<Opened>> {
    for await (const file of mapAhead(files, OPENED_AT_ONCE, (file) => named(file.name, () => openFile(file)))) {
      if ('zip' in file) yield* openZip(file.zip, file.name, file.fileTime);
      else yield file;
    }
  }

  async function ask(replays: readonly ReplayFile[]): Promise<GameOrSkip[][] | undefined> {
    return (await background.ask('readReplays', [replays, encoding]).outcome)?.answer;
  }

  /** If a file ends its thread, such as for want of memory, the others are read again without it. */
  async function readReplays(replays: readonly ReplayFile[]): Promise<GameOrSkip[][]> {
    if (replays.length === 0) return [];
    const answer = await ask(replays);
    if (answer) return answer;
    const hasSolver = (await ask([])) !== undefined;
    if (!hasSolver) onNoSolver();
    if (!hasSolver || replays.length === 1) return replays.map(() => [{ why: 'unreadable' }]);
    const half = replays.length >> 1;
    return [...(await readReplays(replays.slice(0, half))), ...(await readReplays(replays.slice(half)))];
  }

  async function readGroup(group: readonly Named<Opened>[]): Promise<ParsedFile[]> {
    const replays = group.filter((file) => 'bytes' in file);
    const readings = await readReplays(replays);
    return group.map((file) => {
      const { name } = file;
      if ('backup' in file) return file;
      if ('why' in file) return { name, readings: [file], fileTime: {} };
      return { name, readings: readings[replays.indexOf(file)], fileTime: file.fileTime };
    });
  }

  return mapAhead(inGroups(openFiles()), Math.min(background.coreCount, MAX_THREADS), readGroup);
}

/** Whatever is wrong with one file, the others are still taken. */
async function named<Content>(name: string, open: () => Promise<Content>): Promise<Named<Content | { why: Skip }>> {
  return { name, ...(await open().catch((error) => ({ why: skipFor(error) }))) };
}

/** Works on `count` items at once, and gives the values in the items' order. */
async function* mapAhead<Item, Value>(
  items: Iterable<Item> | AsyncIterable<Item>,
  count: number,
  work: (item: Item) => Promise<Value>,
): AsyncGenerator<Value> {
  const started: Promise<Value>[] = [];
  for await (const item of items) {
    started.push(work(item));
    if (started.length === count) yield started.shift() as Promise<Value>;
  }
  yield* started;
}

/** A backup ends its group, since it is merged after the replays before it and before those after it. */
async function* inGroups(files: AsyncIterable<Named<Opened>>): AsyncGenerator<Named<Opened>[]> {
  const group: Named<Opened>[] = [];
  let byteCount = 0;
  for await (const file of files) {
    group.push(file);
    byteCount += 'bytes' in file ? file.bytes.length : 0;
    if (group.length < GROUP.files && byteCount < GROUP.bytes && !('backup' in file)) continue;
    yield group.splice(0);
    byteCount = 0;
  }
  if (group.length > 0) yield group;
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}

function sourceOf(bytes: Uint8Array): BackupSource {
  return { size: bytes.length, slice: (start, end) => ({ arrayBuffer: async () => bytes.slice(start, end).buffer }) };
}
