import { ENDINGS, endingOf, writeContent } from '../../formats/files.ts';
import type { Subcommand } from '../../terminal/cli/call.ts';
import { UsageError } from '../../terminal/cli/call.ts';
import { explainingErrors, readContentFile } from '../../terminal/cli/files.ts';
import { writeFileSafely } from '../backup/writeFile.terminal.ts';

export const convertCommand: Subcommand = {
  options: ['encoding'],
  operands: ['IN', 'OUT'],
  async run(call) {
    const { formats } = call.locale;
    const [from, to] = call.operands;
    const ending = ENDINGS.find((known) => known === endingOf(to));
    if (!ending) throw new UsageError(formats.needsEnding(ENDINGS.map((known) => `.${known}`).join(', ')));
    const content = await readContentFile(from, call);
    const bytes = explainingErrors(to, call, () => writeContent(content, ending));
    await writeFileSafely(to, bytes, call.locale);
  },
};
