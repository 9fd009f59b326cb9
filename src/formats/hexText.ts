/** MBF as text: two hexadecimal digits to a byte, with any separators between them, perhaps under a title. */
import type { MineLayout } from '../model/layout.ts';
import { FormatError } from './FormatError.ts';
import { fromHex, readMbf, statedMbfLength } from './mbf.ts';
import { excerpt } from './printable.ts';
import { isGridRow } from './rows.ts';
import { type Line, typedLinesOf } from './text.ts';

const SEPARATORS = /[\s,;]/g;
const NOT_HEX = /[^\da-f\s,;]/iu;
const TYPED_ROW = /^(?=.*[^\da-f\s,;=-])(?:[^\p{L}]|[fhx])+$/iu;
const SPACED_BYTES = /^([\da-f]{2}[\s,;]+){3}/i;

/**
 * The number of the line where the digits begin, if these opening lines are hex text. A grid of 0 and 1 is made of
 * hex digits too, and counts as hex only when the file's name says so or it is a single line of just the right length.
 */
export function findHexStart(lines: readonly Line[], isNamedMbf: boolean): number | undefined {
  const start = lines.findIndex(({ text }) => SPACED_BYTES.test(text) || (!NOT_HEX.test(text) && /\d/.test(text)));
  if (start < 0 || lines.some((line) => isGridRow(line) && /[*.]/.test(line.text))) return undefined;
  // A row with a sign for a closed cell or a mine belongs to a typed board, however many digits stand beside it.
  if (!isNamedMbf && !SPACED_BYTES.test(lines[start].text) && lines.some(({ text }) => TYPED_ROW.test(text)))
    return undefined;
  const body = lines.slice(start);
  const digits = body.map(({ text }) => text.replace(SEPARATORS, '')).join('');
  const isWhole = /^[\da-f]{8}/i.test(digits) && digits.length === 2 * statedMbfLength(fromHex(digits.slice(0, 8)));
  const isHex = body.every(isGridRow)
    ? isWhole && body.length === 1
    : isWhole || (digits.length >= 8 && !NOT_HEX.test(digits) && !body.some(isGridRow));
  return isHex || isNamedMbf || SPACED_BYTES.test(body[0].text) ? body[0].line : undefined;
}

export function readHexText(whole: string, startLine: number): MineLayout {
  let digits = '';
  for (const { line, text } of typedLinesOf(whole)) {
    if (line < startLine) continue;
    const bad = NOT_HEX.exec(text);
    if (bad) throw new FormatError('badHex', { text: excerpt(bad[0]), line });
    digits += text.replace(SEPARATORS, '');
  }
  return readMbf(fromHex(digits));
}
