/** `records --import`, for replays: files, folders and zip files. */

import { openAsBlob, readFileSync, statSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { constants } from 'node:os';
import { basename, resolve } from 'node:path';
import { Background } from '../../session/parts/Background.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import { type Call, Failure } from '../../terminal/cli/call.ts';
import { causeOf, joinRaw, rawPathsOf } from '../../terminal/cli/files.ts';
import { printLines, showStatus } from '../../terminal/platform/stdio.ts';
import { threadSolver } from '../../terminal/platform/threadSolver.ts';
import { safeText } from '../../terminal/text/width.ts';
import { importGames } from './importGames.ts';
import type { OfferedFile } from './readFiles.ts';
import { dependsOnCodePage, namesText, outcomeText, skipLines, sourceName } from './sentences.ts';
import type { importJobs } from './solverJobs.ts';

/** A smaller file is quicker to read whole, and without waiting. */
const STREAMED_BYTES = 2 ** 20;

/** Ctrl-C stops it and keeps what has been added. The exit status is 1 if the store failed, or no file was of any use. */
export async function importPaths(
  paths: readonly string[],
  codePage: string,
  kept: KeptGames,
  call: Call,
): Promise<void> {
  const { locale, flags, options } = call;
  const { imports: wording, cli } = locale;
  const { number } = locale.numbers;
  const files: OfferedFile[] = [];
  for (const path of new Set(paths)) {
    try {
      const found = rawPathsOf(path);
      for (const raw of found.length > 0 ? found : [Buffer.from(path)])
        await addFiles(raw, (await stat(raw)).isDirectory(), files);
    } catch (error) {
      throw new Failure(cli.cannotRead(path, causeOf(error, cli)));
    }
  }
  const cancel = new AbortController();
  process.once('SIGINT', () => cancel.abort());
  const background = new Background<typeof importJobs>(threadSolver());
  const summary = await importGames({ kept, background, today: Date.now }, files, {
    source: sourceName(paths.map((path) => basename(resolve(path)))),
    theirs: flags.has('theirs'),
    encoding: options.encoding,
    defaultEncoding: codePage,
    signal: cancel.signal,
    onProgress: (done, total) => showStatus(wording.importing(number(done), number(total))),
  });
  background.close();
  showStatus('');
  const { added, mended, players, skipped, stopped } = summary;
  const lines = [
    ...skipLines(summary, locale),
    ...(players.length > 0 ? [namesText(summary, locale)] : []),
    ...(players.some(dependsOnCodePage) ? [cli.otherEncoding(codePage)] : []),
    outcomeText(summary, locale) + (skipped.length > 0 ? ` ${wording.skipped(number(skipped.length))}` : ''),
  ];
  printLines(lines.map(safeText));
  if (stopped === 'cancelled') process.exitCode = 128 + constants.signals.SIGINT;
  else if (stopped || (added + mended === 0 && !skipped.some(({ why }) => why === 'known'))) process.exitCode = 1;
}

/**
 * Hidden files are left out, and a link to a folder is not followed, since it may lead round in a circle. Paths are
 * bytes, since a name from an old archive may not be UTF-8.
 */
async function addFiles(path: Buffer, isFolder: boolean, files: OfferedFile[]): Promise<void> {
  const listing = isFolder ? readdir(path, { withFileTypes: true, encoding: 'buffer' }) : undefined;
  const entries = await listing?.catch(() => undefined);
  if (!entries) files.push({ name: String(path), open: () => openFile(path) });
  for (const entry of entries?.sort((a, b) => a.name.compare(b.name)) ?? []) {
    if (!String(entry.name).startsWith('.')) await addFiles(joinRaw(path, entry.name), entry.isDirectory(), files);
  }
}

async function openFile(path: Buffer): ReturnType<OfferedFile['open']> {
  const found = statSync(path);
  if (!found.isFile()) throw new Error('A pipe or a device may never end.');
  const blob = found.size > STREAMED_BYTES ? await openAsBlob(path) : new Blob([readFileSync(path)]);
  return Object.assign(blob, { lastModified: found.mtimeMs });
}
