/** From bytes to lines and cells, however the file was saved. Every reader of text goes through here. */
import { LAYOUT_SIDE } from '../model/settings.ts';
import { utf16Of } from '../storage/encoding.ts';
import { FormatError } from './FormatError.ts';

/** Sixteen characters to each cell of the largest board. What runs on past that is refused unread. */
export const MAX_TYPED_LENGTH = 16 * LAYOUT_SIDE.max ** 2;

export interface Line {
  /** Its number, counted from 1. */
  readonly line: number;
  readonly text: string;
}

export function encodeLines(lines: readonly string[]): Uint8Array {
  return new TextEncoder().encode(`${lines.join('\n')}\n`);
}

function decodeText(bytes: Uint8Array): string {
  const encoding = utf16Of(bytes);
  return encoding ? new TextDecoder(encoding).decode(bytes) : decodeCodePage(bytes);
}

/**
 * Old programs write in the player's code page and do not name it, so anything past UTF-8 is a guess. A Chinese sign is
 * two high bytes, while an accented letter stands alone, or with another inside a word.
 */
export function decodeCodePage(bytes: Uint8Array): string {
  const decoded = (encoding: string): string | undefined => {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      return undefined;
    }
  };
  const utf8 = decoded('utf-8');
  if (utf8 !== undefined) return utf8;
  const western = oneCharacterPerByte(bytes);
  const isChinese = /\P{ASCII}{3}|(?<![A-Za-z])\P{ASCII}{2}(?![a-z]{2})|\P{ASCII}{2}(?![A-Za-z])/u.test(western);
  // Node 20 reads Windows-1252 as Latin-1, which has control codes in these places.
  return (
    (isChinese && decoded('gbk')) || western.replace(/[\x80-\x9f]/g, (code) => WINDOWS_SIGNS[code.charCodeAt(0) - 0x80])
  );
}

const WINDOWS_SIGNS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Text in which an index is an offset into the file. */
export function oneCharacterPerByte(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252').decode(bytes);
}

/** The lines that are not blank, trimmed. They come one at a time, so a long file is never held twice. */
export function* linesOf(whole: string): Generator<Line> {
  const lineBreak = whole.includes('\n') ? '\n' : '\r';
  for (let start = 0, line = 1; start < whole.length; line++) {
    const found = whole.indexOf(lineBreak, start);
    const end = found < 0 ? whole.length : found;
    const text = whole.slice(start, end).trim();
    if (text) yield { line, text };
    start = end + 1;
  }
}

/** The same for boards that people type or keep in a spreadsheet. */
export function* typedLinesOf(whole: string): Generator<Line> {
  let length = 0;
  for (const { line, text } of linesOf(whole)) {
    length += text.length;
    if (length > MAX_TYPED_LENGTH) throw new FormatError('badSize', { max: LAYOUT_SIDE.max, line });
    const plain = plainText(text);
    if (plain) yield { line, text: plain };
  }
}

/** A file for the formats to try. It is decoded once, and only if one of them asks for its text. */
export class GivenFile {
  readonly bytes: Uint8Array;
  readonly ending: string;
  #text: string | undefined;
  #openingLines: Line[] | undefined;

  constructor(bytes: Uint8Array, ending: string) {
    this.bytes = bytes;
    this.ending = ending;
  }

  get text(): string {
    this.#text ??= decodeText(this.bytes);
    return this.#text;
  }

  get isBinary(): boolean {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a binary file from text
    return /[\x00-\x08]/.test(this.text);
  }

  /** Enough typed lines to tell the format by: a long title, and the tallest board. */
  get openingLines(): readonly Line[] {
    if (this.#openingLines) return this.#openingLines;
    this.#openingLines = [];
    for (const line of typedLinesOf(this.text)) if (this.#openingLines.push(line) === 1000) break;
    return this.#openingLines;
  }
}

/**
 * Full-width signs become plain ones, and a word processor's ellipsis three dots again.
 * Quotes, invisible characters and the separators at either end are dropped.
 */
function plainText(text: string): string {
  const plain = text
    .normalize('NFKC')
    .replaceAll('。', '.')
    .replaceAll('、', ',')
    .replace(/["\p{Cf}]/gu, '');
  return /[^\s,;](?:.*[^\s,;])?/s.exec(plain)?.[0] ?? '';
}

/** Splits a typed line at its separators, or into characters if it has none. Two commas in a row leave a ''. */
export function cellsOf(text: string): string[] {
  return /[\s,;]/.test(text) ? text.replace(/[^\S\t]+/g, ' ').split(/ ?[\t,;] ?| /) : [...text];
}
