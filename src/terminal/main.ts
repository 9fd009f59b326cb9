#!/usr/bin/env node
import { version } from '../../package.json';
import { cascadeCommand } from '../cascade/terminal.ts';
import { drillCommand } from '../features/drills/terminal.ts';
import { analyseCommand } from '../features/editor/terminal.ts';
import { convertCommand } from '../features/files/convert.terminal.ts';
import { inspectCommand } from '../features/files/inspect.terminal.ts';
import { gamesCommand } from '../features/library/terminal.ts';
import { progressCommand } from '../features/progress/terminal.ts';
import { recordsCommand } from '../features/records/terminal.ts';
import { reviewCommand } from '../features/replay/terminal.ts';
import { LANGUAGES } from '../i18n/language.ts';
import { type Locale, loadLocale } from '../i18n/locale.ts';
import { Failure, readCall, readSharedOptions, type Subcommand, UsageError } from './cli/call.ts';
import { print, warn } from './platform/stdio.ts';
import { playCommand } from './play/play.ts';
import { serveCommand } from './serve.ts';
import { table } from './text/width.ts';

const SUBCOMMANDS: Record<string, Subcommand> = {
  play: playCommand,
  records: recordsCommand,
  progress: progressCommand,
  games: gamesCommand,
  drill: drillCommand,
  serve: serveCommand,
  cascade: cascadeCommand,
  analyse: analyseCommand,
  review: reviewCommand,
  inspect: inspectCommand,
  convert: convertCommand,
};

async function main(args: string[]): Promise<void> {
  const { name, rest, language, values } = readSharedOptions(args);
  const locale = await loadLocale(language);
  const wording = locale.cli;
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
    // It is no failure if a reader such as `head` closes the pipe early.
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });

  try {
    if (values.lang !== undefined && values.lang !== language)
      throw new UsageError(wording.needsChoice('--lang', Object.keys(LANGUAGES)));
    if (values.help !== undefined) return print(helpText(wording.help));
    if (values.version !== undefined) return print(version);
    if (!Object.hasOwn(SUBCOMMANDS, name)) throw new UsageError(wording.unknownCommand(name, Object.keys(SUBCOMMANDS)));
    const subcommand = SUBCOMMANDS[name];
    await subcommand.run({ locale, ...readCall(rest, subcommand, wording) });
  } catch (error) {
    fail(error);
  }
}

const EXAMPLES = [
  'minesweeper --level expert',
  'minesweeper --size 12x20 --mines 40',
  'echo "open 5 5" | minesweeper --seed 7',
  'minesweeper records --export games.json',
];

function helpText({ usage, sections, examples, footer }: Locale['cli']['help']): string {
  const block = (title: string, lines: string[]): string => [title, ...lines].join('\n  ');
  const blocks = Object.entries(sections).map(([title, terms]) => block(title, table(Object.entries(terms))));
  return [usage, ...blocks, block(examples, EXAMPLES), footer].join('\n\n');
}

void main(process.argv.slice(2));
