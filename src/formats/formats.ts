/** Every file format, in the order in which they are tried. A new format is a file of its own, and a row here. */
import type { SavedGame } from '../history/savedGame.ts';
import type { MineLayout } from '../model/layout.ts';
import { hasAvfLevel, isAvf, readAvf } from './avf.ts';
import { type Content, gameIn, layoutIn } from './Content.ts';
import { isEvf, readEvf } from './evf.ts';
import { FormatError } from './FormatError.ts';
import { findHexStart, readHexText } from './hexText.ts';
import { readJson, writeJson } from './json.ts';
import { readLink, readPositionLink } from './link.ts';
import { isMbf, readMbf, resemblesMbf, writeMbf } from './mbf.ts';
import { findMineLines, readMine, writePosition, writeWholeBoard } from './mine.ts';
import { isMvf, readMvf, resemblesOldMvf } from './mvf.ts';
import { isRawvf, readRawvf } from './rawvf.ts';
import { writeRawvf } from './rawvfWriter.ts';
import { isRmv, readRmv } from './rmv.ts';
import { drawLayout } from './rows.ts';
import { encodeLines, type GivenFile } from './text.ts';
import { readTyped } from './typed/readTyped.ts';

/** The endings that can be written, from the format that holds least to the one that holds most. */
export const ENDINGS = ['txt', 'mbf', 'mine', 'rawvf', 'json'] as const;
export type Ending = (typeof ENDINGS)[number];

interface FileFormat {
  readonly name: string;
  /** Gives nothing for a file of another format, and throws a FormatError for a broken one of this. */
  read(file: GivenFile): Content | false | undefined;
  write?(content: Content): Uint8Array;
}

const asGame = (game: SavedGame): Content => ({ kind: 'game', game });
const asLayout = (layout: MineLayout): Content => ({ kind: 'layout', layout });
const MBF_ENDINGS = ['mbf', 'abf'];

export const FORMATS: readonly FileFormat[] = [
  { name: 'rmv', read: ({ bytes }) => isRmv(bytes) && asGame(readRmv(bytes)) },
  { name: 'mvf', read: ({ bytes }) => isMvf(bytes) && asGame(readMvf(bytes)) },
  { name: 'avf', read: ({ bytes }) => isAvf(bytes) && asGame(readAvf(bytes)) },
  {
    name: 'mbf',
    read: ({ bytes }) => isMbf(bytes) && asLayout(readMbf(bytes)),
    write: (content) => writeMbf(known(layoutIn(content))),
  },
  { name: 'evf', read: ({ bytes }) => isEvf(bytes) && asGame(readEvf(bytes)) },
  {
    name: 'rawvf',
    read: ({ text }) => isRawvf(text) && asGame(readRawvf(text)),
    write: (content) => writeRawvf(known(gameIn(content)), known(layoutIn(content))),
  },
  { name: 'doubtful binary', read: (file) => file.isBinary && readDoubtfulBinary(file) },
  {
    name: 'json',
    read: ({ text }) => /^\s*\{\s*("|$)/.test(text) && asGame(readJson(text.trim())),
    write: (content) => writeJson(known(gameIn(content))),
  },
  { name: 'link', read: ({ text }) => readPositionLink(text) ?? readLink(text) },
  {
    name: 'mine',
    read({ openingLines }) {
      const lines = findMineLines(openingLines);
      return lines && readMine(lines);
    },
    write: (content) =>
      content.kind === 'position' && !content.game
        ? writePosition(content.position)
        : writeWholeBoard(known(gameIn(content))),
  },
  {
    name: 'mbf as hex',
    read({ text, openingLines, ending }) {
      const start = findHexStart(openingLines, MBF_ENDINGS.includes(ending));
      return start !== undefined && asLayout(readHexText(text, start));
    },
  },
  {
    name: 'txt',
    read: ({ text, openingLines }) => openingLines.length > 0 && readTyped(text),
    write: (content) => encodeLines(drawLayout(known(layoutIn(content)), '*', '.')),
  },
];

/** Sound files have been recognised by now. The likeliest reader is asked, since it can say what is wrong. */
function readDoubtfulBinary({ bytes, ending }: GivenFile): Content {
  if (ending === 'evf') return asGame(readEvf(bytes));
  if (ending === 'mvf' || (!MBF_ENDINGS.includes(ending) && resemblesOldMvf(bytes))) return asGame(readMvf(bytes));
  if (MBF_ENDINGS.includes(ending) || (ending !== 'avf' && resemblesMbf(bytes))) return asLayout(readMbf(bytes));
  if (ending === 'avf' || hasAvfLevel(bytes)) return asGame(readAvf(bytes));
  throw new FormatError('unknownFormat', {});
}

function known<Value>(value: Value | undefined): Value {
  if (!value) throw new FormatError('minesUnknown', {});
  return value;
}
