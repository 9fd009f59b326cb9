import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { endingOf, writeContent } from '../../formats/files.ts';
import { ENDINGS } from '../../formats/formats.ts';
import { formatTranslations } from '../../i18n/formats/index.ts';
import { loadWording } from '../../i18n/language.ts';
import type { Subcommand } from '../cli/call.ts';
import { explainingErrors, readContentFile } from '../cli/contentFile.ts';
import { Failure, UsageError } from '../cli/errors.ts';
import { causeOf } from '../cli/files.ts';

export default {
  operands: ['IN', 'OUT'],
  async run(call) {
    const { language, wording } = call;
    const [from, to] = call.operands;
    const ending = ENDINGS.find((known) => known === endingOf(to));
    if (!ending) {
      const { needsEnding } = await loadWording(formatTranslations, language);
      throw new UsageError(needsEnding(ENDINGS.map((known) => `.${known}`).join(', ')));
    }
    const content = await readContentFile(from, call);
    const bytes = await explainingErrors(to, call, () => writeContent(content, ending));
    await writeWhole(to, bytes).catch((error) => {
      throw new Failure(wording.cannotWrite(to, causeOf(error, wording)));
    });
  },
} satisfies Subcommand;

/** The file takes its name only once it is complete, so a failure leaves what was there before. */
async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    await writeFile(draft, bytes, { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
