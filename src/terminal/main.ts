#!/usr/bin/env node
import { version } from '../../package.json';
import { LANGUAGES, loadWording } from '../i18n/language.ts';
import { terminalTranslations } from '../i18n/terminal/index.ts';
import { readCall, type Subcommand, skimCall } from './cli/call.ts';
import { Failure, UsageError } from './cli/errors.ts';
import { print, warn } from './platform/output.ts';

/** Each is loaded only when it is called, so that none slows the start of another. */
const SUBCOMMANDS: Record<string, () => Promise<{ default: Subcommand }>> = {
  play: () => import('./commands/play.ts'),
  records: () => import('./commands/records.ts'),
  progress: () => import('./commands/progress.ts'),
  games: () => import('./commands/games.ts'),
  drill: () => import('./commands/drill.ts'),
  serve: () => import('./commands/serve.ts'),
  cascade: () => import('./commands/cascade.ts'),
  analyse: () => import('./commands/analyse.ts'),
  review: () => import('./commands/review.ts'),
  inspect: () => import('./commands/inspect.ts'),
  convert: () => import('./commands/convert.ts'),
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
    if (asksHelp) return print((await import('./cli/help.ts')).helpText(wording.help));
    if (asksVersion) return print(version);
    if (!Object.hasOwn(SUBCOMMANDS, name)) throw new UsageError(wording.unknownCommand(name, Object.keys(SUBCOMMANDS)));
    const { default: subcommand } = await SUBCOMMANDS[name]();
    await subcommand.run({ language, wording, ...readCall(rest, subcommand, wording) });
  } catch (error) {
    fail(error);
  }
}

void main(process.argv.slice(2));
