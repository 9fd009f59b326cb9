import { createReadStream, readdirSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import type { Content } from '../../formats/Content.ts';
import { CODE_PAGES, codePageOf, isEncoding } from '../../formats/encodings.ts';
import { FormatError, MAX_FILE_BYTES, MAX_MEGABYTES } from '../../formats/FormatError.ts';
import { readContent } from '../../formats/files.ts';
import type { Locale } from '../../i18n/locale.ts';
import { warn } from '../platform/stdio.ts';
import { type Call, Failure, UsageError } from './call.ts';

/** The bytes of a file, or of standard input for `-`. Reading stops as soon as there are too many. */
export async function readInput(path: string, wording: Locale['cli']): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const [only = path, ...others] = rawPathsOf(path);
    for await (const chunk of path === '-' ? process.stdin : createReadStream(others.length > 0 ? path : only)) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) throw new Failure(wording.tooLarge(inputName(path, wording), MAX_MEGABYTES));
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(wording.cannotRead(path, causeOf(error, wording)));
  }
  return Buffer.concat(chunks);
}

/** The paths that an argument may stand for. Node turns a byte that is not UTF-8 into U+FFFD, so the folder is searched. */
export function rawPathsOf(path: string): Buffer[] {
  if (!path.includes('\uFFFD')) return [Buffer.from(path)];
  return rawPathsOf(dirname(path)).flatMap((folder) =>
    readdirSync(folder, 'buffer')
      .filter((name) => String(name) === basename(path))
      .map((name) => joinRaw(folder, name)),
  );
}

export function joinRaw(folder: Buffer, name: Buffer): Buffer {
  return Buffer.concat([folder, Buffer.from(String(folder).endsWith(sep) ? '' : sep), name]);
}

/** The code page for a name in a replay whose format gives none: that of `--encoding`, or of the system's language. */
export function codePageFor({ options: { encoding }, locale }: Call): string {
  if (encoding && !isEncoding(encoding)) throw new UsageError(locale.cli.needsChoice('--encoding', [...CODE_PAGES]));
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return encoding ?? codePageOf(LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale);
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
  return contentIn(await readInput(path, call.locale.cli), path, call);
}

export function contentIn(bytes: Uint8Array, path: string, call: Call): Content {
  const name = inputName(path, call.locale.cli);
  const content = explainingErrors(name, call, () => readContent(bytes, path, { encoding: codePageFor(call) }));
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
