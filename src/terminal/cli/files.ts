import { createReadStream } from 'node:fs';
import { type Content, layoutIn } from '../../formats/Content.ts';
import { MAX_FILE_BYTES, MAX_MEGABYTES } from '../../formats/checks.ts';
import { FormatError } from '../../formats/FormatError.ts';
import { readContent } from '../../formats/files.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { formatTranslations } from '../../i18n/formats/index.ts';
import { loadWording } from '../../i18n/language.ts';
import type { TerminalWording } from '../../i18n/terminal/en.ts';
import type { MineLayout } from '../../model/layout.ts';
import { warn } from '../platform/stdio.ts';
import { type Call, Failure } from './call.ts';

/** The bytes of a file, or of standard input for `-`. Reading stops as soon as there are too many. */
export async function readInput(path: string, wording: TerminalWording): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) throw new Failure(wording.tooLarge(inputName(path, wording), MAX_MEGABYTES));
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(wording.cannotRead(path, causeOf(error, wording)));
  }
  return Buffer.concat(chunks);
}

/** What to call an input in a message. */
export function inputName(path: string, wording: TerminalWording): string {
  return path === '-' ? wording.standardInput : path;
}

/** Why the system refused, in the user's language if the reason is a common one. */
export function causeOf(error: unknown, wording: TerminalWording): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const causes: Partial<Record<string, string>> = wording.causes;
  return causes[code] ?? message;
}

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
