import { open, stat } from 'node:fs/promises';
import { ENDINGS, endingOf, writeContent } from '../../formats/files.ts';
import type { Subcommand } from '../../terminal/cli/call.ts';
import { Failure, UsageError } from '../../terminal/cli/call.ts';
import { causeOf, explainingErrors, readContentFile } from '../../terminal/cli/files.ts';
import { writeWhole } from '../../terminal/platform/writeWhole.ts';

export const convertCommand: Subcommand = {
  operands: ['IN', 'OUT'],
  async run(call) {
    const { cli: wording, formats } = call.locale;
    const [from, to] = call.operands;
    const ending = ENDINGS.find((known) => known === endingOf(to));
    if (!ending) throw new UsageError(formats.needsEnding(ENDINGS.map((known) => `.${known}`).join(', ')));
    // Only one game of a file is converted, so the others would be lost.
    if (await isSameFile(from, to)) throw new Failure(wording.cannotWrite(to, wording.isTheInput));
    if (await isBackup(to)) throw new Failure(wording.cannotWrite(to, wording.isBackup));
    const content = await readContentFile(from, call);
    const bytes = explainingErrors(to, call, () => writeContent(content, ending));
    await writeWhole(to, bytes).catch((error) => {
      throw new Failure(wording.cannotWrite(to, causeOf(error, wording)));
    });
  },
};

/** By the file itself, since two names may lead to one. */
async function isSameFile(one: string, other: string): Promise<boolean> {
  const [first, second] = await Promise.all(
    [one, other].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  );
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

async function isBackup(path: string): Promise<boolean> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return false;
  const file = await open(path).catch(() => undefined);
  const start = await file?.read().finally(() => file.close());
  // Without its zeros, UTF-16 reads as well.
  return String(start?.buffer).replaceAll('\0', '').includes('"minesweeper-mvc-backup"');
}
