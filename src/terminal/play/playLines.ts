import { parseCommand, type TypedCommand } from '../../controller/parseCommand.ts';
import { coverLines, endingLines } from '../../features/daily/terminal.ts';
import { raceLines } from '../../features/ghost/terminal.ts';
import { safeStartText } from '../../features/hints/terminal.ts';
import { dealingNews } from '../../features/noGuess/terminal.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session, SessionState } from '../../session/Session.ts';
import { answerCommand } from '../../view/answerCommand.ts';
import { ConsoleView } from '../../view/ConsoleView.ts';
import { exitOnSignals, isInteractive, print, printLines, readLines } from '../platform/stdio.ts';
import { safeText } from '../text/width.ts';
import { followNews } from './news.ts';
import { createWords } from './words.ts';

/** A search for a no-guess board is mentioned once it has taken this long. */
const SLOW_SEARCH_MS = 300;

/** The game line by line, for scripts and screen readers. A script is told nothing about saving and records. */
export async function playLines(
  session: Session,
  input: NodeJS.ReadStream,
  locale: Locale,
  greeting: string[],
): Promise<void> {
  const { model, getState } = session;
  const { terminal } = locale;
  const isTyped = isInteractive(input);
  const answerWord = createWords(session, locale, () => printChanges({ drawsAnyway: true }));
  const news = [...greeting];
  // One line can make several moves, so the view does not listen: it is asked for one drawing after them all.
  const view = new ConsoleView(model, (text) => process.stdout.write(text), { wording: locale.board });
  view.dispose();
  let shown: Partial<SessionState> = { revision: getState().revision };

  /** Waits for the solver and the store, and writes what has changed. */
  async function printChanges({ drawsAnyway = false } = {}): Promise<void> {
    const isDealing = isTyped && getState().dealing.kind === 'waiting';
    const timer = isDealing ? setTimeout(print, SLOW_SEARCH_MS, locale.noGuess.dealing) : undefined;
    await session.settled();
    clearTimeout(timer);
    const before = shown;
    const state = getState();
    shown = state;
    const hasChanged = state.revision !== before.revision;
    const isNewGame = state.origin !== before.origin;
    if (hasChanged || drawsAnyway) view.syncWithModel();
    printLines([
      ...(isNewGame && state.waiting ? [...coverLines(state, locale), terminal.refusals.waiting] : []),
      ...(isNewGame ? safeStartText(state, locale) : []),
      ...(hasChanged ? raceLines(session, locale) : []),
      ...dealingNews(state, before, locale),
      ...news.splice(0).map(safeText),
      ...(state.result === before.result ? [] : await endingLines(session, locale)),
    ]);
  }

  function answerBareGame(command: TypedCommand): string[] {
    const answer = answerCommand(command, session, locale);
    if ('row' in command && getState().waiting) return [terminal.refusals.waiting];
    return answer ? [answer] : [];
  }

  session.setPaused(false);
  if (isTyped) followNews(session, locale, (sentence) => news.push(sentence));
  await printChanges();
  if (isTyped) {
    exitOnSignals();
    print(terminal.welcome);
  }
  for await (const line of readLines(input)) {
    const command = parseCommand(line);
    if (command.kind === 'quit') break;
    // A line that was typed at an older board must not be played on one that another window has changed.
    if (getState().revision === shown.revision) {
      const answers = (await answerWord(line)) ?? answerBareGame(command);
      printLines(answers);
    }
    await printChanges();
  }
}
