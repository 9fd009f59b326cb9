/** Decodes a file, whatever its encoding, and splits it into lines and cells. */
import { LAYOUT_SIDE } from '../model/settings.ts';
import { FormatError } from './FormatError.ts';

/** Sixteen characters for each cell of the largest board. A longer text is refused. */
export const MAX_TYPED_LENGTH = 16 * LAYOUT_SIDE.max ** 2;

/** Enough to detect the format: a long title, and the tallest board. */
const MAX_FIRST_LINES = 1000;
/** What Windows-1252 has from 0x80 to 0x9f. Node 20 decodes it as Latin-1, which has control codes there. */
const WINDOWS_1252_EXTRAS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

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

/** Detects UTF-16 by its byte order mark, or by a zero in every other byte. Undefined for any other text. */
export function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const start = bytes.subarray(0, 16);
  const hasZerosAt = (parity: number): boolean => start.every((byte, at) => (byte === 0) === (at % 2 === parity));
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || hasZerosAt(1)) return 'utf-16le';
  return (bytes[0] === 0xfe && bytes[1] === 0xff) || hasZerosAt(0) ? 'utf-16be' : undefined;
}

/**
 * Old programs write in the player's code page and do not name it, so anything but UTF-8 is a guess. A Chinese
 * character is two bytes above 127, while an accented letter is one, and two of those meet only inside a word.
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
  const chinese = isChinese ? decoded('gbk') : undefined;
  return chinese ?? western.replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252_EXTRAS[code.charCodeAt(0) - 0x80]);
}

/** Decodes so that an index into the text is also an offset into the bytes. */
export function oneCharacterPerByte(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252').decode(bytes);
}

/** The lines that are not blank, trimmed. It is a generator, so that a long file is not copied into an array. */
export function* linesOf(whole: string): Generator<Line> {
  const lineBreak = whole.includes('\n') ? '\n' : '\r';
  let start = 0;
  for (let line = 1; start < whole.length; line++) {
    const found = whole.indexOf(lineBreak, start);
    const end = found < 0 ? whole.length : found;
    const text = whole.slice(start, end).trim();
    if (text) yield { line, text };
    start = end + 1;
  }
}

/** As `linesOf`, but normalised, for boards that people type or keep in a spreadsheet. */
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
export class InputFile {
  readonly bytes: Uint8Array;
  readonly ending: string;
  #text: string | undefined;
  #firstLines: Line[] | undefined;

  constructor(bytes: Uint8Array, ending: string) {
    this.bytes = bytes;
    this.ending = ending;
  }

  get text(): string {
    this.#text ??= decodeText(this.bytes);
    return this.#text;
  }

  get isBinary(): boolean {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: control characters are what marks a file as binary
    return /[\x00-\x08]/.test(this.text);
  }

  get firstLines(): readonly Line[] {
    if (this.#firstLines) return this.#firstLines;
    const lines: Line[] = [];
    for (const line of typedLinesOf(this.text)) {
      lines.push(line);
      if (lines.length === MAX_FIRST_LINES) break;
    }
    this.#firstLines = lines;
    return lines;
  }
}

/**
 * Turns full-width characters into ASCII, and a word processor's ellipsis back into three dots.
 * Removes quotes, invisible characters and the separators at either end.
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

/** Text from a file, cut to fit in a message, without control characters or those that change the text's direction. */
export function excerpt(text: string, length = 40): string {
  const cut = text.length > length ? `${text.slice(0, length)}…` : text;
  return cut.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '\uFFFD');
}

/** A field of a CSV file that a spreadsheet will show as text, and never run as a formula. */
export function csvText(text: string): string {
  return `"${text.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;
}
