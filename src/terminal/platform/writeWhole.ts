import { randomUUID } from 'node:crypto';
import { chmod, readlink, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { renameWithRetries } from './FileStore.ts';

/** The file takes its name only once it is complete and on the disk, so a failure leaves what was there before. */
export async function writeWhole(path: string, content: Uint8Array | AsyncIterable<string>): Promise<void> {
  const old = await stat(path).catch((error) => {
    if (error.code !== 'ENOENT') throw error;
  });
  // A pipe or a device cannot be replaced, and holds nothing to lose.
  if (old && !old.isFile()) return writeFile(path, content);
  const target = await behindLinks(path);
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    await writeFile(draft, content, { flush: true, mode: old?.mode });
    if (old) await chmod(draft, old.mode);
    renameWithRetries(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Unlike `realpath`, this follows a link to a file that is not there yet. */
async function behindLinks(path: string): Promise<string> {
  const linked = await readlink(path).catch(() => undefined);
  return linked === undefined ? path : behindLinks(resolve(await realpath(dirname(path)), linked));
}
