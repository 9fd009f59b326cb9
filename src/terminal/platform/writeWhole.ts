import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { chmod, readlink, realpath, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { renameWithRetries } from './FileStore.ts';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * The file takes its name only once it is complete and on the disk, so a failure leaves what was there before. If that
 * is not empty, `checkReplacing` is first given the path of the new one, and may throw.
 */
export async function writeWhole(
  path: string,
  content: Uint8Array | AsyncIterable<string>,
  checkReplacing: (draft: string) => Promise<void>,
): Promise<void> {
  const old = await stat(path).catch((error) => {
    if (error.code !== 'ENOENT') throw error;
  });
  // A pipe or a device cannot be replaced, and holds nothing to lose.
  if (old && !old.isFile()) return writeFile(path, content);
  const target = await behindLinks(path);
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  function removeDraftAndEnd(signal: NodeJS.Signals): void {
    rmSync(draft, { force: true });
    process.kill(process.pid, signal);
  }
  for (const signal of ENDING_SIGNALS) process.once(signal, removeDraftAndEnd);
  try {
    // Made at once, so that no signal can come while it is still being created.
    writeFileSync(draft, '', { mode: old?.mode });
    await writeFile(draft, content, { flush: true, flag: 'r+' });
    if (old?.size) await checkReplacing(draft);
    if (old) await chmod(draft, old.mode);
    renameWithRetries(draft, target);
  } finally {
    await rm(draft, { force: true });
    for (const signal of ENDING_SIGNALS) process.off(signal, removeDraftAndEnd);
  }
}

/** Unlike `realpath`, this follows a link to a file that is not there yet. */
async function behindLinks(path: string): Promise<string> {
  const linked = await readlink(path).catch(() => undefined);
  return linked === undefined ? path : behindLinks(resolve(await realpath(dirname(path)), linked));
}
