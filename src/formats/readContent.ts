import type { Content } from './Content.ts';
import { FormatError } from './FormatError.ts';
import { readGrid } from './grid.ts';
import { readJson } from './json.ts';
import { readMbf, statedMbfLength } from './mbf.ts';
import { decodeText } from './text.ts';

export type { Content } from './Content.ts';

const MAX_MEGABYTES = 20;
export const MAX_FILE_BYTES = MAX_MEGABYTES * 1024 * 1024;

/** For callers that know a file's size before they load it. */
export function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES) throw new FormatError('tooLarge', { megabytes: MAX_MEGABYTES });
}

/** Tells the format from the content, with the name's ending as a hint. Throws a FormatError, and nothing else. */
export function readContent(bytes: Uint8Array, fileName = ''): Content {
  checkFileSize(bytes.length);
  if (bytes.length === statedMbfLength(bytes) || /\.[am]bf$/i.test(fileName)) {
    return { kind: 'layout', layout: readMbf(bytes) };
  }
  const text = decodeText(bytes);
  if (text.trim() === '') throw new FormatError('empty', {});
  if (text.trimStart().startsWith('{')) return { kind: 'game', game: readJson(text) };
  return { kind: 'layout', layout: readGrid(text) };
}
