import { parseNumbers, splitLine } from '../../controller/parseCommand.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { CascadeSettings } from '../model/settings.ts';

/** What a typed line asks for. A line that makes no sense is a value too; wording it is left to a view. */
export type CascadeCommand =
  | { kind: 'swap'; first: Coordinate; second: Coordinate }
  | { kind: 'new'; settings: Partial<CascadeSettings> }
  | { kind: 'help' | 'quit' | 'blank' | 'unknown' | 'needsCells' | 'needsSettings' };

const NAMES = ['swap', 'new', 'help', 'quit'] as const;

export function parseCommand(line: string): CascadeCommand {
  const { word, rest } = splitLine(line);
  if (word === '' && rest === '') return { kind: 'blank' };
  const name = word === '?' ? 'help' : NAMES.find((candidate) => word === candidate || word === candidate[0]);
  const numbers = parseNumbers(rest);
  if (name === 'swap') return parseSwap(numbers);
  if (name === 'new') return parseNew(numbers);
  return { kind: name && rest === '' ? name : 'unknown' };
}

function parseSwap(numbers: number[]): CascadeCommand {
  if (numbers.length !== 4 || numbers.some(Number.isNaN)) return { kind: 'needsCells' };
  const cellAt = (index: number): Coordinate => ({ row: numbers[index] - 1, column: numbers[index + 1] - 1 });
  return { kind: 'swap', first: cellAt(0), second: cellAt(2) };
}

/** The model checks the numbers' ranges. */
function parseNew(numbers: number[]): CascadeCommand {
  if (numbers.length === 1 || numbers.length > 3) return { kind: 'needsSettings' };
  const [rowCount, columnCount, colourCount] = numbers;
  return { kind: 'new', settings: { rowCount, columnCount, colourCount } };
}
