import { createReadStream } from 'node:fs';
import { MAX_FILE_BYTES, MAX_MEGABYTES } from '../../formats/checks.ts';
import type { TerminalWording } from '../../i18n/terminal/en.ts';
import { Failure } from './errors.ts';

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
