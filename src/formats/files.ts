/** Every file format, in the order in which they are tried. A new format is a file of its own, and a row here. */
import type { SavedGame } from '../history/savedGame.ts';
import type { MineLayout } from '../model/layout.ts';
import { hasAvfLevel, isAvf, readAvf } from './avf.ts';
import { type Content, gameIn, layoutIn } from './Content.ts';
import { isEvf, readEvf } from './evf.ts';
import { FormatError, MAX_FILE_BYTES, MAX_MEGABYTES } from './FormatError.ts';
import { readJson, writeJson } from './json.ts';
import { readLink, readPositionLink } from './link.ts';
import { findHexStart, isMbf, readHexText, readMbf, resemblesMbf, writeMbf } from './mbf.ts';
import { findMineLines, readMine, writePosition, writeWholeBoard } from './mine.ts';
import { isMvf, readMvf, resemblesOldMvf } from './mvf.ts';
import { isRawvf, readRawvf, writeRawvf } from './rawvf.ts';
import { isRmv, readRmv } from './rmv.ts';
import { drawLayout } from './rows.ts';
import { encodeLines, InputFile } from './text.ts';
import { readTyped } from './typed/readTyped.ts';

/** The endings that can be written, from the format that holds least to the one that holds most. */
export const ENDINGS = ['txt', 'mbf', 'mine', 'rawvf', 'json'] as const;
export type Ending = (typeof ENDINGS)[number];

interface FileFormat {
  readonly name: string;
  /** Returns false or undefined for a file of another format. Throws a FormatError for a broken file of this one. */
  read(file: InputFile): Content | false | undefined;
  write?(content: Content): Uint8Array;
}

const asGame = (game: SavedGame): Content => ({ kind: 'game', game });
const asLayout = (layout: MineLayout): Content => ({ kind: 'layout', layout });
const MBF_ENDINGS = ['mbf', 'abf'];

const FORMATS: readonly FileFormat[] = [
  { name: 'rmv', read: ({ bytes }) => isRmv(bytes) && asGame(readRmv(bytes)) },
  { name: 'mvf', read: ({ bytes }) => isMvf(bytes) && asGame(readMvf(bytes)) },
  { name: 'avf', read: ({ bytes }) => isAvf(bytes) && asGame(readAvf(bytes)) },
  {
    name: 'mbf',
    read: ({ bytes }) => isMbf(bytes) && asLayout(readMbf(bytes)),
    write: (content) => writeMbf(required(layoutIn(content))),
  },
  { name: 'evf', read: ({ bytes }) => isEvf(bytes) && asGame(readEvf(bytes)) },
  {
    name: 'rawvf',
    read: ({ text }) => isRawvf(text) && asGame(readRawvf(text)),
    write: (content) => writeRawvf(required(gameIn(content)), required(layoutIn(content))),
  },
  { name: 'unrecognised binary', read: (file) => file.isBinary && readUnrecognisedBinary(file) },
  {
    name: 'json',
    read: ({ text }) => /^\s*\{\s*("|$)/.test(text) && asGame(readJson(text.trim())),
    write: (content) => writeJson(required(gameIn(content))),
  },
  { name: 'link', read: ({ text }) => readPositionLink(text) ?? readLink(text) },
  {
    name: 'mine',
    read({ firstLines }) {
      const lines = findMineLines(firstLines);
      return lines && readMine(lines);
    },
    write: (content) =>
      content.kind === 'position' && !content.game
        ? writePosition(content.position)
        : writeWholeBoard(required(gameIn(content))),
  },
  {
    name: 'mbf as hex',
    read({ text, firstLines, ending }) {
      const start = findHexStart(firstLines, MBF_ENDINGS.includes(ending));
      return start !== undefined && asLayout(readHexText(text, start));
    },
  },
  {
    name: 'txt',
    read: ({ text, firstLines }) => firstLines.length > 0 && readTyped(text),
    write: (content) => encodeLines(drawLayout(required(layoutIn(content)), '*', '.')),
  },
];

/** For a damaged file, or an old MVF with no signature. The likeliest reader can read it or say what is wrong. */
function readUnrecognisedBinary({ bytes, ending }: InputFile): Content {
  if (ending === 'evf') return asGame(readEvf(bytes));
  if (ending === 'mvf' || (!MBF_ENDINGS.includes(ending) && resemblesOldMvf(bytes))) return asGame(readMvf(bytes));
  if (MBF_ENDINGS.includes(ending) || (ending !== 'avf' && resemblesMbf(bytes))) return asLayout(readMbf(bytes));
  if (ending === 'avf' || hasAvfLevel(bytes)) return asGame(readAvf(bytes));
  throw new FormatError('unknownFormat', {});
}

/** For a layout or a game, which content has only if its mines are known. */
function required<Value>(value: Value | undefined): Value {
  if (!value) throw new FormatError('minesUnknown', {});
  return value;
}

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
