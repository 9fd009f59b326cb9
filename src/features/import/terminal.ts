/** `records --import`, for replays: files, folders and zip files. */

import { openAsBlob } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { KeptGames } from '../../storage/KeptGames.ts';
import type { Call } from '../../terminal/cli/call.ts';
import { Failure } from '../../terminal/cli/call.ts';
import { causeOf } from '../../terminal/cli/files.ts';
import { print, showStatus } from '../../terminal/platform/stdio.ts';
import { safeText } from '../../terminal/text/width.ts';
import { importGames, type OfferedFile } from './importGames.ts';

/** A smaller file is quicker to read whole. */
const STREAMED_BYTES = 2 ** 20;

/** Ctrl-C stops it and keeps what has been added. The exit status is 1 if it stopped, or no file was of any use. */
export async function importPaths(paths: readonly string[], kept: KeptGames, { locale }: Call): Promise<void> {
  const {
    imports: wording,
    cli,
    formats: { explain },
    numbers: { number },
  } = locale;
  const files: OfferedFile[] = [];
  for (const path of paths) {
    const isFolder = await stat(path).then(
      (found) => found.isDirectory(),
      (error) => {
        throw new Failure(cli.cannotRead(path, causeOf(error, cli)));
      },
    );
    await addFiles(path, isFolder, files);
  }
  const cancel = new AbortController();
  process.once('SIGINT', () => cancel.abort());
  const { added, skipped, stopped } = await importGames(kept, files, {
    today: Date.now(),
    source:
      paths
        .slice(0, 2)
        .map((path) => basename(resolve(path)))
        .join(', ') + (paths.length > 2 ? ', …' : ''),
    signal: cancel.signal,
    onProgress: (done, total) => showStatus(wording.importing(number(done), number(total))),
  });
  showStatus('');
  for (const { name, why } of skipped)
    print(safeText(`${name}: ${typeof why === 'string' ? wording.skips[why] : explain(why)}`));
  print(
    [
      wording.added(number(added)),
      skipped.length > 0 && wording.skipped(number(skipped.length)),
      stopped && wording.stopped[stopped],
    ]
      .filter(Boolean)
      .join(' '),
  );
  if (stopped || (added === 0 && !skipped.some(({ why }) => why === 'known'))) process.exitCode = 1;
}

/** Hidden files are left out, and a link to a folder is not followed, since it may lead round in a circle. */
async function addFiles(path: string, isFolder: boolean, files: OfferedFile[]): Promise<void> {
  const entries = isFolder ? await readdir(path, { withFileTypes: true }).catch(() => undefined) : undefined;
  if (!entries) files.push({ name: path, open: () => openFile(path) });
  for (const entry of entries?.sort((a, b) => (a.name < b.name ? -1 : 1)) ?? []) {
    if (!entry.name.startsWith('.')) await addFiles(join(path, entry.name), entry.isDirectory(), files);
  }
}

async function openFile(path: string): ReturnType<OfferedFile['open']> {
  const found = await stat(path);
  if (!found.isFile()) throw new Error('A pipe or a device may never end.');
  const blob = found.size > STREAMED_BYTES ? await openAsBlob(path) : new Blob([await readFile(path)]);
  return Object.assign(blob, { lastModified: found.mtimeMs });
}
