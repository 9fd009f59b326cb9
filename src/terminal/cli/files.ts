import { createReadStream } from 'node:fs';
import type { Content } from '../../formats/Content.ts';
import { FormatError, MAX_FILE_BYTES, MAX_MEGABYTES } from '../../formats/FormatError.ts';
import { readContent } from '../../formats/files.ts';
import type { Locale } from '../../i18n/locale.ts';
import { warn } from '../platform/stdio.ts';
import { type Call, Failure } from './call.ts';

/** The bytes of a file, or of standard input for `-`. Reading stops as soon as there are too many. */
export async function readInput(path: string, wording: Locale['cli']): Promise<Uint8Array> {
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
export function inputName(path: string, wording: Locale['cli']): string {
  return path === '-' ? wording.standardInput : path;
}

/** Why the system refused, in the user's language if the reason is a common one. */
export function causeOf(error: unknown, wording: Locale['cli']): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const causes: Partial<Record<string, string>> = wording.causes;
  return causes[code] ?? message;
}

/** What a file holds, or standard input for `-`. A bad file is a Failure that names the file and the cause. */
export async function readContentFile(path: string, call: Call): Promise<Content> {
  const bytes = await readInput(path, call.locale.cli);
  const name = inputName(path, call.locale.cli);
  const content = explainingErrors(name, call, () => readContent(bytes, path));
  for (const note of content.notes ?? []) warn(`${name}: ${call.locale.formats.note(note)}`);
  return content;
}

/** Turns a FormatError into a Failure that begins with the name. */
export function explainingErrors<Result>(name: string, { locale }: Call, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new Failure(`${name}: ${locale.formats.explain(error)}`);
  }
}
