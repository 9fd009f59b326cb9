import stringWidth from 'string-width';

/** Control characters, line separators, and the marks that turn the direction of writing. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const UNSAFE = /[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Makes text from a user or a file safe to print: it stays on its line and holds no escape sequence. */
export function safeText(text: string): string {
  return text.replace(UNSAFE, '\ufffd');
}

/** The columns that a text takes in a terminal, where most Japanese characters take two. */
export function widthOf(text: string): number {
  return stringWidth(text);
}

export function widestOf(lines: readonly string[]): number {
  return lines.reduce((widest, line) => Math.max(widest, widthOf(line)), 0);
}

/** Lines up rows of cells, each made safe. `align` has a letter for each column: `r` for right, else left. */
export function table(rows: readonly (readonly string[])[], align = ''): string[] {
  const cells = rows.map((row) => row.map(safeText));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
  }
  const pad = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - widthOf(cell));
    return align[column] === 'r' ? gap + cell : cell + gap;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd());
}

/** A word or one Japanese character, with the spaces before it and the punctuation that must stay beside it. */
const UNBREAKABLE = / *[「（]*(?:[^ \u3000-\u9fff\uff00-\uffef]+|[^ ])[、。」）！？：ー]*/gu;

/** Breaks a paragraph into lines of at most this many columns. */
export function wrap(text: string, width: number): string[] {
  const lines = [''];
  for (const word of text.match(UNBREAKABLE) ?? []) {
    for (const piece of widthOf(word.trimStart()) > width ? word : [word]) {
      const line = lines[lines.length - 1];
      if (widthOf(line + piece) <= width) lines[lines.length - 1] += piece;
      else if (line === '') lines[lines.length - 1] = piece.trimStart();
      else lines.push(piece.trimStart());
    }
  }
  return lines;
}
