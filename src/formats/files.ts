import type { Content } from './Content.ts';
import { MAX_FILE_BYTES, MAX_MEGABYTES } from './checks.ts';
import { FormatError } from './FormatError.ts';
import { ENDINGS, type Ending, FORMATS } from './formats.ts';
import { InputFile } from './text.ts';

/** For callers that know a file's size before they load it. */
export function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES) throw new FormatError('tooLarge', { megabytes: MAX_MEGABYTES });
}

/** Detects the format from the bytes, with the name's ending as a hint. Throws only FormatErrors. */
export function readContent(bytes: Uint8Array, fileName = ''): Content {
  checkFileSize(bytes.length);
  const file = new InputFile(bytes, endingOf(fileName));
  for (const format of FORMATS) {
    const content = format.read(file);
    if (content) return content;
  }
  throw new FormatError(file.text.trim() ? 'unknownFormat' : 'empty', {});
}

/** Writes as much of the content as the format can hold. Throws a FormatError if it needs mines that are unknown. */
export function writeContent(content: Content, ending: Ending): Uint8Array {
  const written = FORMATS.find(({ name }) => name === ending)?.write?.(content);
  if (!written) throw new RangeError(`The ending must be one of ${ENDINGS.join(', ')}, not "${ending}".`);
  return written;
}

/** In lower case, without the dot. */
export function endingOf(fileName: string): string {
  return /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? '';
}
