import type { TerminalWording } from '../../i18n/terminal/en.ts';
import { table } from '../text/width.ts';

const EXAMPLES = [
  'minesweeper --level expert',
  'minesweeper --size 12x20 --mines 40',
  'echo "open 5 5" | minesweeper --seed 7',
  'minesweeper records --export games.json',
];

export function helpText({ usage, sections, examples, footer }: TerminalWording['help']): string {
  const block = (title: string, lines: string[]): string => [title, ...lines].join('\n  ');
  const blocks = Object.entries(sections).map(([title, terms]) => block(title, table(Object.entries(terms))));
  return [usage, ...blocks, block(examples, EXAMPLES), footer].join('\n\n');
}
