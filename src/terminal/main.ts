#!/usr/bin/env node
import { version } from '../../package.json';
import { LANGUAGES, loadWording } from '../i18n/language.ts';
import type { TerminalWording } from '../i18n/terminal/en.ts';
import { terminalTranslations } from '../i18n/terminal/index.ts';
import { Failure, readCall, type Subcommand, skimCall, UsageError } from './cli/call.ts';
import { print, warn } from './platform/stdio.ts';
import { table } from './text/width.ts';

/** Each is loaded only when it is called, so that none slows the start of another. */
const SUBCOMMANDS: Record<string, () => Promise<{ default: Subcommand }>> = {
  play: () => import('./play/play.ts'),
  records: () => import('../features/records/terminal.ts'),
  progress: () => import('../features/progress/terminal.ts'),
  games: () => import('../features/library/terminal.ts'),
  drill: () => import('../features/drills/terminal.ts'),
  serve: () => import('./serve.ts'),
  cascade: () => import('../cascade/terminal.ts'),
  analyse: () => import('../features/editor/terminal.ts'),
  review: () => import('../features/replay/terminal.ts'),
  inspect: () => import('../features/files/inspect.terminal.ts'),
  convert: () => import('../features/files/convert.terminal.ts'),
};

async function main(args: string[]): Promise<void> {
  const { name = 'play', rest, language, isLanguageKnown, asksHelp, asksVersion } = skimCall(args, process.env);
  const wording = await loadWording(terminalTranslations, language);
  const fail = (error: unknown): void => {
    if (error instanceof UsageError) warn(`${error.message} ${wording.seeHelp}`);
    else if (error instanceof Failure) warn(error.message);
    else warn(wording.unexpected(error instanceof Error ? error.message : String(error)));
    process.exitCode = error instanceof UsageError ? 2 : 1;
  };
  process.on('uncaughtException', (error) => {
    // Said at the very end, when a full-screen game has given the terminal back.
    process.on('exit', () => fail(error));
    process.exit();
  });
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, as `head` does, is no failure.
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });

  try {
    if (!isLanguageKnown) throw new UsageError(wording.needsChoice('--lang', Object.keys(LANGUAGES)));
    if (asksHelp) return print((await import('./main.ts')).helpText(wording.help));
    if (asksVersion) return print(version);
    if (!Object.hasOwn(SUBCOMMANDS, name)) throw new UsageError(wording.unknownCommand(name, Object.keys(SUBCOMMANDS)));
    const { default: subcommand } = await SUBCOMMANDS[name]();
    await subcommand.run({ language, wording, ...readCall(rest, subcommand, wording) });
  } catch (error) {
    fail(error);
  }
}

void main(process.argv.slice(2));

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
