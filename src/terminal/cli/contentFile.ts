import { type Content, layoutIn } from '../../formats/Content.ts';
import { FormatError } from '../../formats/FormatError.ts';
import { readContent } from '../../formats/files.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { formatTranslations } from '../../i18n/formats/index.ts';
import { loadWording } from '../../i18n/language.ts';
import type { MineLayout } from '../../model/layout.ts';
import { warn } from '../platform/output.ts';
import type { Call } from './call.ts';
import { Failure } from './errors.ts';
import { inputName, readInput } from './files.ts';

/** What a file holds, or standard input for `-`. A bad file is a Failure that names the file and the cause. */
export async function readContentFile(path: string, call: Call): Promise<Content> {
  const bytes = await readInput(path, call.wording);
  const name = inputName(path, call.wording);
  const content = await explainingErrors(name, call, () => readContent(bytes, path));
  for (const note of content.notes ?? [])
    warn(`${name}: ${(await loadWording(formatTranslations, call.language)).note(note)}`);
  return content;
}

/** A position is played from where it stands, and a challenge as one. Any other file is played from the start. */
export async function readBoard(path: string, call: Call): Promise<Playable> {
  return playable(await readContentFile(path, call), inputName(path, call.wording), call);
}

export async function readCode(code: string, call: Call): Promise<Playable> {
  const content = await explainingErrors('--code', call, () => readContent(new TextEncoder().encode(code)));
  return { ...playable(content, '--code', call), ...(content.kind === 'layout' && { content }) };
}

type Playable = { layout: MineLayout; game?: SavedGame; content?: Content };

function playable(content: Content, name: string, { wording }: Call): Playable {
  const layout = layoutIn(content);
  if (!layout) throw new Failure(wording.noLayout(name));
  if (content.kind === 'position') return { layout, game: content.game };
  return { layout, ...(content.kind === 'layout' && content.challenge && { content }) };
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
