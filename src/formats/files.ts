/** Every file format, in the order in which they are tried. A new format is a file of its own, and a row here. */
import type { SavedGame } from '../history/savedGame.ts';
import type { MineLayout } from '../model/layout.ts';
import { hasAvfLevel, isAvf, readAvf } from './avf.ts';
import { type Content, gameIn, layoutIn, withNote } from './Content.ts';
import { checkEncoding, DEFAULT_CODE_PAGE, lacksByteOrderMark } from './encodings.ts';
import { isEvf, isEvfs, readEvf, readEvfs } from './evf.ts';
import { checkFileSize, FormatError } from './FormatError.ts';
import { readJson, writeJson } from './json.ts';
import { readLink, readPositionLink } from './link.ts';
import { findHexStart, isMbf, readHexText, readMbf, resemblesMbf, writeMbf } from './mbf.ts';
import { findMineLines, readMine, writePosition, writeWholeBoard } from './mine.ts';
import { isMvf, readMvf, resemblesOldMvf } from './mvf.ts';
import { isRawvf, readRawvf, writeRawvf } from './rawvf.ts';
import { isRmv, readRmv } from './rmv.ts';
import { drawLayout } from './rows.ts';
import { encodeLines, InputFile, MAX_TYPED_LENGTH } from './text.ts';
import { isMetasweeperBoard, readMetasweeperBoard } from './typed/metasweeper.ts';
import { readTyped } from './typed/readTyped.ts';
import { isZip } from './zip.ts';

export { checkFileSize };

/** The endings that can be written, from the format that holds least to the one that holds most. */
export const ENDINGS = ['txt', 'mbf', 'mine', 'rawvf', 'json'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface ReadOptions {
  /** The code page of a player's name, where the format does not give one. By default `windows-1252`. */
  readonly encoding?: string;
}

interface FileFormat {
  readonly name: string;
  /** Returns false or undefined for a file of another format. Throws a FormatError for a broken file of this one. */
  read(file: InputFile): Content | Content[] | false | undefined;
  write?(content: Content): Uint8Array;
}

const asGame = (game: SavedGame): Content => ({ kind: 'game', game });
const asLayout = (layout: MineLayout): Content => ({ kind: 'layout', layout });
const MBF_ENDINGS = ['mbf', 'abf'];

const FORMATS: readonly FileFormat[] = [
  { name: 'zip', read: refuseZip },
  { name: 'rmv', read: ({ bytes, encoding }) => isRmv(bytes) && asGame(readRmv(bytes, encoding)) },
  { name: 'mvf', read: ({ bytes, encoding }) => isMvf(bytes) && asGame(readMvf(bytes, encoding)) },
  { name: 'evfs', read: ({ bytes, encoding }) => isEvfs(bytes) && readEvfs(bytes, encoding).map(asGame) },
  { name: 'avf', read: ({ bytes, encoding }) => isAvf(bytes) && asGame(readAvf(bytes, encoding)) },
  {
    name: 'mbf',
    read: ({ bytes }) => isMbf(bytes) && asLayout(readMbf(bytes)),
    write: (content) => writeMbf(required(layoutIn(content))),
  },
  { name: 'evf', read: ({ bytes, encoding }) => isEvf(bytes) && asGame(readEvf(bytes, encoding)) },
  {
    name: 'rawvf',
    read: (file) => isRawvf(file.text) && readRawvf(file).map(asGame),
    write: (content) => writeRawvf(required(gameIn(content)), required(layoutIn(content))),
  },
  { name: 'unrecognised binary', read: (file) => file.isBinary && readUnrecognisedBinary(file) },
  {
    name: 'json',
    read: ({ text }) => /^\s*\{\s*("|$)/.test(text) && asGame(readJson(text.trim())),
    write: (content) => writeJson(required(gameIn(content))),
  },
  { name: 'link', read: ({ text }) => text.length <= MAX_TYPED_LENGTH && (readPositionLink(text) ?? readLink(text)) },
  {
    name: 'metasweeper',
    read: typed(({ firstLines }) => isMetasweeperBoard(firstLines) && readMetasweeperBoard(firstLines)),
  },
  {
    name: 'mine',
    read: typed(({ firstLines }) => {
      const lines = findMineLines(firstLines);
      return lines && readMine(lines);
    }),
    write: (content) =>
      content.kind === 'position' && !content.game
        ? writePosition(content.position)
        : writeWholeBoard(required(gameIn(content))),
  },
  { name: 'mbf as hex', read: typed(readHex) },
  {
    name: 'txt',
    read: typed(({ text, firstLines }) => firstLines.length > 0 && readTyped(text)),
    write: (content) => encodeLines(drawLayout(required(layoutIn(content)), '*', '.')),
  },
];

/** A zip that is not compressed holds its files' bytes as they are, so another reader might accept part of it. */
function refuseZip({ bytes }: InputFile): undefined {
  if (isZip(bytes) && !isMbf(bytes)) throw new FormatError('zipped', {});
}

/** A won position has only digits and F, which are hex digits too. */
function readHex({ text, firstLines, ending }: InputFile): Content | undefined {
  const isNamedMbf = MBF_ENDINGS.includes(ending);
  const start = findHexStart(firstLines, isNamedMbf);
  if (start === undefined) return undefined;
  try {
    return asLayout(readHexText(text, start));
  } catch (hexError) {
    if (isNamedMbf) throw hexError;
    try {
      return readTyped(text);
    } catch {
      throw hexError;
    }
  }
}

/** For text that people type. Bytes that are not UTF-8 are the likely cause of an error, and otherwise get a note. */
function typed(read: (file: InputFile) => Content | false | undefined): FileFormat['read'] {
  return (file) => {
    if (!file.text.includes('\uFFFD')) return read(file);
    try {
      const content = read(file);
      return content && withNote(content, { code: 'notUtf8' });
    } catch (error) {
      throw error instanceof FormatError ? new FormatError('notUtf8', { line: error.details.line }) : error;
    }
  };
}

/** For a damaged file, or an old MVF with no signature. The likeliest reader can read it or say what is wrong. */
function readUnrecognisedBinary({ bytes, ending, encoding }: InputFile): Content | Content[] {
  if (lacksByteOrderMark(bytes)) throw new FormatError('noBom', {});
  if (ending === 'evfs') return readEvfs(bytes, encoding).map(asGame);
  if (ending === 'evf') return asGame(readEvf(bytes, encoding));
  if (ending === 'mvf' || (!MBF_ENDINGS.includes(ending) && resemblesOldMvf(bytes)))
    return asGame(readMvf(bytes, encoding));
  if (MBF_ENDINGS.includes(ending) || (ending !== 'avf' && resemblesMbf(bytes))) return asLayout(readMbf(bytes));
  if (ending === 'avf' || hasAvfLevel(bytes)) return asGame(readAvf(bytes, encoding));
  throw new FormatError('unknownFormat', {});
}

/** For a layout or a game, which content has only if its mines are known. */
function required<Value>(value: Value | undefined): Value {
  if (!value) throw new FormatError('minesUnknown', {});
  return value;
}

/**
 * All that a file holds, which is one thing unless it is a set of games. Detects the format from the bytes, with the
 * name's ending as a hint. Throws a FormatError for a bad file.
 */
export function readContents(
  bytes: Uint8Array,
  fileName = '',
  { encoding = DEFAULT_CODE_PAGE }: ReadOptions = {},
): Content[] {
  checkEncoding(encoding);
  checkFileSize(bytes.length);
  const file = new InputFile(bytes, endingOf(fileName), encoding);
  for (const format of FORMATS) {
    const found = format.read(file);
    if (found) return [found].flat();
  }
  throw new FormatError(file.text.trim() ? 'unknownFormat' : 'empty', {});
}

/** The first thing that a file holds, with a note if there are more. */
export function readContent(bytes: Uint8Array, fileName = '', options: ReadOptions = {}): Content {
  const [first, ...others] = readContents(bytes, fileName, options);
  return others.length > 0 ? withNote(first, { code: 'moreGames', count: others.length }) : first;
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
