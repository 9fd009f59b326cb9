/** Where the features join line mode: the words that it has beyond those of the bare game. Its help is made from these. */

import { parseCommand, splitLine } from '../../controller/parseCommand.ts';
import { calendarLines, playCode, playDay, shareLines } from '../../features/daily/terminal.ts';
import { hintLines, oddsLines, watchLines } from '../../features/hints/terminal.ts';
import { reviewLines } from '../../features/replay/terminal.ts';
import { chooseInLines, goBackInLines, unfinishedLines } from '../../features/unfinished/terminal.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Command } from '../../session/commands.ts';
import type { Session } from '../../session/Session.ts';
import { refusalText } from '../text/wording.ts';

interface Word extends Pick<Command, 'refusal'> {
  /** Whether its first letter is enough. */
  readonly hasShortForm?: boolean;
  /** What may follow it, as the help shows it. */
  readonly operand?: string;
  /** Gives the lines to print. `rest` is in lower case. */
  run(rest: string, line: string): Promise<string[]>;
}

/** The help of the bare game lines its descriptions up at this column. */
const HELP_COLUMN = 13;

/** Returns the function that answers a line, or gives undefined if its first word is none of these. */
export function createWords(
  session: Session,
  locale: Locale,
  drawBoard: () => Promise<void>,
): (line: string) => Promise<string[] | undefined> {
  const { commands } = session;
  const withoutAnswer = ({ refusal, run }: Command): Word => ({
    refusal,
    async run() {
      run();
      return [];
    },
  });
  const words: Record<string, Word> = {
    undo: { hasShortForm: true, run: () => goBackInLines(session, locale, drawBoard) },
    games: { hasShortForm: true, operand: '[N]', run: (number) => unfinishedLines(session, locale, number) },
    resign: { operand: 'N', run: (number) => chooseInLines('giveUp', session, locale, number) },
    hint: { ...commands.hint, hasShortForm: true, run: () => hintLines(session, locale) },
    percent: { ...commands.odds, hasShortForm: true, run: () => oddsLines(session, locale) },
    watch: {
      ...commands.watchSolver,
      hasShortForm: true,
      operand: '[N]',
      run: (count) => watchLines(session, locale, count, drawBoard),
    },
    daily: { hasShortForm: true, operand: '[DATE]', run: (day) => playDay(session, locale, day) },
    start: withoutAnswer(commands.start),
    calendar: { run: async () => calendarLines(await session.calendar(), locale) },
    share: { ...commands.share, run: () => shareLines(session, locale) },
    code: { operand: 'CODE', run: (_, line) => playCode(session, locale, line) },
    review: { ...commands.review, run: () => reviewLines(session, locale) },
    ordinary: withoutAnswer(commands.dealOrdinary),
  };

  function help(): string[] {
    const lines = Object.entries(locale.terminal.wordHelp).map(
      ([name, text]) => `${name} ${words[name].operand ?? ''}`.padEnd(HELP_COLUMN) + text,
    );
    // Before the bare game's last two, which are help and quit.
    return [...locale.typed.help.toSpliced(-2, 0, ...lines), locale.typed.shortcuts];
  }

  return async (line) => {
    if (parseCommand(line).kind === 'help') return help();
    const { word: typed, rest } = splitLine(line);
    const found = Object.entries(words).find(
      ([name, word]) => typed === name || (word.hasShortForm && typed === name[0]),
    );
    if (!found) return undefined;
    const [name, word] = found;
    if (rest && !word.operand) return [locale.typed.needsNothing(name)];
    const refusal = word.refusal?.();
    return refusal ? refusalText(refusal, locale) : word.run(rest, line);
  };
}
