/** Splits a file's text into lines and cells. */
import { LAYOUT_SIDE } from '../model/settings.ts';
import { decodeFile } from './encodings.ts';
import { FormatError } from './FormatError.ts';

/** Sixteen characters for each cell of the largest board. A longer text is refused. */
export const MAX_TYPED_LENGTH = 16 * LAYOUT_SIDE.max ** 2;

/** Room for the tallest board, with borders, blank lines and a long title. */
export const MAX_BOARD_LINES = 5000;
/** More than the longest replay has. */
const MAX_LINES = 2_000_000;

export interface Line {
  /** Its number, counted from 1. */
  readonly line: number;
  readonly text: string;
}

export function encodeLines(lines: readonly string[]): Uint8Array {
  return new TextEncoder().encode(`${lines.join('\n')}\n`);
}

/** The lines that are not blank, trimmed. It is a generator, so that a long file is not copied into an array. */
export function* linesOf(whole: string, firstLine = 1): Generator<Line> {
  const lineBreak = lineBreakOf(whole);
  let start = 0;
  for (let line = firstLine; start < whole.length; line++) {
    if (line > MAX_LINES) throw new FormatError('tooLong', {});
    const found = whole.indexOf(lineBreak, start);
    const end = found < 0 ? whole.length : found;
    const text = whole.slice(start, end).trim();
    if (text) yield { line, text };
    start = end + 1;
  }
}

export function lineBreakOf(whole: string): string {
  return whole.includes('\n') ? '\n' : '\r';
}

/** As `linesOf`, but normalised, for boards that people type or keep in a spreadsheet. */
export function* typedLinesOf(whole: string, firstLine = 1): Generator<Line> {
  let length = 0;
  for (const { line, text } of linesOf(whole, firstLine)) {
    // The length is checked twice, since normalising can turn one character into eighteen.
    const plain = text.length > MAX_TYPED_LENGTH ? text : plainText(text);
    length += Math.max(text.length, plain.length);
    if (length > MAX_TYPED_LENGTH) throw new FormatError('badSize', { max: LAYOUT_SIDE.max, line });
    if (plain) yield { line, text: plain };
  }
}

/** A file for the formats to try. It is decoded once, and only if one of them asks for its text. */
export class InputFile {
  readonly bytes: Uint8Array;
  readonly ending: string;
  /** The code page of a player's name, where the format does not give one. */
  readonly encoding: string;
  #text: string | undefined;
  #firstLines: Line[] | undefined;

  constructor(bytes: Uint8Array, ending: string, encoding: string) {
    this.bytes = bytes;
    this.ending = ending;
    this.encoding = encoding;
  }

  get text(): string {
    this.#text ??= decodeFile(this.bytes);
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
      if (lines.length === MAX_BOARD_LINES) break;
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
  const visible = text.replace(/["＂\p{Cf}]/gu, '');
  // No language has so many accents on one letter, and `normalize` takes minutes to sort a million of them.
  if (/\p{Grapheme_Extend}{30}/u.test(visible)) throw new FormatError('unknownFormat', {});
  const plain = visible.normalize('NFKC').replaceAll('。', '.').replaceAll('、', ',');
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
