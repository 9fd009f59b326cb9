import { hasAvfLevel, isAvf, readAvf } from './avf.ts';
import type { Content } from './Content.ts';
import { MAX_FILE_BYTES, MAX_MEGABYTES } from './checks.ts';
import { FormatError } from './FormatError.ts';
import { readGrid } from './grid.ts';
import { findHexStart, readHexText } from './hexText.ts';
import { readJson } from './json.ts';
import { readLink } from './link.ts';
import { isMbf, readMbf, resemblesMbf } from './mbf.ts';
import { findMineLines, readMine } from './mine.ts';
import { otherFormatOf } from './otherFormats.ts';
import { isRawvf, readRawvf } from './rawvf.ts';
import { decodeText, openingLinesOf } from './text.ts';

export type { Content } from './Content.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a binary file from text
const BINARY = /[\x00-\x08]/;
const MBF_ENDINGS = ['mbf', 'abf'];

/** For callers that know a file's size before they load it. */
export function checkFileSize(byteCount: number): void {
  if (byteCount > MAX_FILE_BYTES) throw new FormatError('tooLarge', { megabytes: MAX_MEGABYTES });
}

/** Tells the format from the content, with the name's ending as a hint. Throws a FormatError, and nothing else. */
export function readContent(bytes: Uint8Array, fileName = ''): Content {
  checkFileSize(bytes.length);
  if (isAvf(bytes)) return { kind: 'game', game: readAvf(bytes) };
  if (isMbf(bytes)) return { kind: 'layout', layout: readMbf(bytes) };
  const ending = endingOf(fileName);
  const text = decodeText(bytes);
  if (isRawvf(text)) return { kind: 'game', game: readRawvf(text) };
  return BINARY.test(text) ? readDoubtfulBinary(bytes, ending) : readText(text, ending);
}

/** In lower case, without the dot. */
export function endingOf(fileName: string): string {
  return /\.(\w+)$/.exec(fileName)?.[1].toLowerCase() ?? '';
}

/** Sound files have been recognised by now. The likeliest reader is asked, since it can say what is wrong. */
function readDoubtfulBinary(bytes: Uint8Array, ending: string): Content {
  const format = otherFormatOf(bytes, ending);
  if (format) throw new FormatError('unsupported', { format });
  if (MBF_ENDINGS.includes(ending) || (ending !== 'avf' && resemblesMbf(bytes))) {
    return { kind: 'layout', layout: readMbf(bytes) };
  }
  if (ending === 'avf' || hasAvfLevel(bytes)) return { kind: 'game', game: readAvf(bytes) };
  throw new FormatError('unknownFormat', {});
}

function readText(text: string, ending: string): Content {
  const trimmed = text.trim();
  if (trimmed === '') throw new FormatError('empty', {});
  if (/^\{\s*("|$)/.test(trimmed)) return { kind: 'game', game: readJson(trimmed) };
  const link = trimmed.includes('\n') ? undefined : readLink(trimmed);
  if (link) return { kind: 'layout', ...link };

  const opening = openingLinesOf(text);
  const mineLines = findMineLines(opening);
  if (mineLines) return readMine(mineLines);
  const hexStart = findHexStart(opening, MBF_ENDINGS.includes(ending));
  return { kind: 'layout', layout: hexStart ? readHexText(text, hexStart) : readGrid(text, opening) };
}
