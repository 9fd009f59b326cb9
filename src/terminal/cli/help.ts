import type { TerminalWording } from '../../i18n/terminal/en.ts';
import { table } from '../text/width.ts';

export function helpText({ usage, sections, footer }: TerminalWording['help']): string {
  const blocks = sections.map(({ title, rows }) => [title, ...table(rows).map((line) => `  ${line}`)].join('\n'));
  return [usage, ...blocks, footer].join('\n\n');
}
