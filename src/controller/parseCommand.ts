import type { Coordinate } from '../model/layout.ts';
import { type GameSettings, LEVELS } from '../model/settings.ts';

export type CellCommand = { kind: 'open' | 'flag' | 'chord' } & Coordinate;

/** What a typed line asks for. A line that makes no sense is a value too; wording it is left to a view. */
export type TypedCommand =
  | CellCommand
  | { kind: 'new'; settings?: GameSettings }
  | { kind: 'retry' | 'help' | 'quit' | 'blank' }
  | { kind: 'unknown' | 'needsCell' | 'needsNothing' | 'needsSettings'; name: string };

const NAMES = ['open', 'flag', 'chord', 'new', 'retry', 'quit'] as const;

export function parseCommand(line: string): TypedCommand {
  const { word, rest } = splitLine(line);
  if (word === '' && rest === '') return { kind: 'blank' };
  if (word === 'help' || word === '?') return { kind: 'help' };
  const name = NAMES.find((candidate) => word === candidate || word === candidate[0]);
  if (!name) return { kind: 'unknown', name: word };
  if (name === 'retry' || name === 'quit') return rest ? { kind: 'needsNothing', name } : { kind: name };
  if (name === 'new') {
    const settings = parseSettings(rest);
    return rest && !settings ? { kind: 'needsSettings', name } : { kind: name, settings };
  }
  const numbers = parseNumbers(rest);
  if (numbers.length !== 2 || numbers.some(Number.isNaN)) return { kind: 'needsCell', name };
  return { kind: name, row: numbers[0] - 1, column: numbers[1] - 1 };
}

/** Reads `expert`, `8, 8, 10`, `8x8 10`, `8×8/10` or `8 8`. The model checks the numbers' ranges. */
export function parseSettings(text: string): GameSettings | undefined {
  const level = Object.entries(LEVELS).find(([name]) => name === normalise(text));
  if (level) return level[1];
  const numbers = parseNumbers(text);
  if (numbers.length < 2 || numbers.length > 3) return undefined;
  return { rowCount: numbers[0], columnCount: numbers[1], mineCount: numbers[2] };
}

/** A line's first word, in lower case, and what follows it. */
export function splitLine(line: string): { word: string; rest: string } {
  const [, word, rest] = normalise(line).match(/^([^\s\d,]*)[\s,]*(.*)$/s) as RegExpMatchArray;
  return { word, rest };
}

/** The whole numbers in a text, however they are separated. Anything else comes out as NaN. */
export function parseNumbers(text: string): number[] {
  // The second x is Cyrillic.
  const words = normalise(text).split(/[\s,、;/*×xх]+/);
  return words.filter(Boolean).map((word) => (/^\d+$/.test(word) ? Number(word) : Number.NaN));
}

/** NFKC turns full-width letters and digits into plain ones. */
function normalise(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}
