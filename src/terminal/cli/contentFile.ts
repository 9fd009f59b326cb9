import { type Content, layoutIn } from '../../formats/Content.ts';
import { FormatError } from '../../formats/FormatError.ts';
import { readContent } from '../../formats/files.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { formatTranslations } from '../../i18n/formats/index.ts';
import { loadWording } from '../../i18n/language.ts';
import type { MineLayout } from '../../model/layout.ts';
import type { Call } from './call.ts';
import { Failure } from './errors.ts';
import { inputName, readInput } from './files.ts';

/** What a file holds, or standard input for `-`. A bad file is a Failure that names the file and the cause. */
export async function readContentFile(path: string, call: Call): Promise<Content> {
  const bytes = await readInput(path, call.wording);
  return explainingErrors(inputName(path, call.wording), call, () => readContent(bytes, path));
}

/** A position is played from where it stands. Any other file that has mines is played from the start. */
export async function readBoard(path: string, call: Call): Promise<{ layout: MineLayout; game?: SavedGame }> {
  const content = await readContentFile(path, call);
  const layout = layoutIn(content);
  if (!layout) throw new Failure(call.wording.noLayout(inputName(path, call.wording)));
  return { layout, game: content.kind === 'position' ? content.game : undefined };
}

/** Turns a FormatError into a Failure that begins with the name. */
export async function explainingErrors<Result>(name: string, { language }: Call, work: () => Result): Promise<Result> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const { explain } = await loadWording(formatTranslations, language);
    throw new Failure(`${name}: ${explain(error)}`);
  }
}
