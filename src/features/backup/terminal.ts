import { once } from 'node:events';
import { createReadStream, openAsBlob } from 'node:fs';
import { stat } from 'node:fs/promises';
import { blob } from 'node:stream/consumers';
import type { Locale } from '../../i18n/locale.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import type { Call } from '../../terminal/cli/call.ts';
import { Failure } from '../../terminal/cli/call.ts';
import { causeOf } from '../../terminal/cli/files.ts';
import { folderFailure } from '../../terminal/cli/keptGames.ts';
import { print } from '../../terminal/platform/stdio.ts';
import { exportBackup, importBackup } from './backup.ts';
import { type BackupSource, isBackupFile } from './backupFile.ts';
import { writeFileSafely } from './writeFile.terminal.ts';

/** `records --export`. A path of `-` is standard output. */
export async function exportTo(path: string, kept: KeptGames, call: Call): Promise<void> {
  /** A backup that lacks games must not take the place of one that has them. */
  async function* ifWhole(text: AsyncIterable<string>): AsyncGenerator<string> {
    yield* text;
    if (kept.store.failedReads > 0) throw folderFailure(call);
  }
  const exported = await exportBackup(kept, Date.now(), (text) => writeOut(path, ifWhole(text), call.locale));
  if (path !== '-') print(call.locale.backup.exported(exported));
}

/** `records --import`, for a backup. */
export async function importFrom(path: string, kept: KeptGames, call: Call): Promise<void> {
  const wording = call.locale.backup;
  const outcome = await importBackup(kept, await openIn(path, call.locale), Date.now());
  if ('fault' in outcome) throw new Failure(wording.notImported(outcome));
  if (outcome.isWhole || outcome.added > 0) print(wording.imported(outcome));
  if (!outcome.isWhole) throw folderFailure(call);
}

async function writeOut(path: string, text: AsyncIterable<string>, locale: Locale): Promise<void> {
  if (path !== '-') return writeFileSafely(path, text, locale);
  for await (const piece of text) {
    const hasRoom = process.stdout.write(piece);
    if (!hasRoom) await once(process.stdout, 'drain');
  }
}

/** Whatever comes down a pipe, and any JSON but a single game, is for the reader of backups to take or refuse. */
export async function isForBackupReader(path: string): Promise<boolean> {
  const found = path === '-' ? undefined : await stat(path).catch(() => undefined);
  if (!found?.isFile()) return path === '-' || (found !== undefined && !found.isDirectory());
  const file = await openAsBlob(path).catch(() => new Blob([]));
  const start = await file
    .slice(0, 2 ** 16)
    .text()
    .catch(() => '');
  return (/^\s*[{[]/.test(start) && !start.includes('"rowCount"')) || isBackupFile(file).catch(() => false);
}

/** A backup is read twice, so one that comes down a pipe is held in memory. */
async function openIn(path: string, { cli: wording }: Locale): Promise<BackupSource> {
  try {
    if (path === '-') return await blob(process.stdin);
    return await ((await stat(path)).isFile() ? openAsBlob(path) : blob(createReadStream(path)));
  } catch (error) {
    throw new Failure(wording.cannotRead(path, causeOf(error, wording)));
  }
}
