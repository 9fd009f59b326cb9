import { parseCommand } from '../../controller/parseCommand.ts';
import { loadContestTables } from '../../features/daily/sentences.ts';
import { endingLines, raceLines } from '../../features/daily/terminal.ts';
import { commandTranslations } from '../../i18n/commands/index.ts';
import { loadWording } from '../../i18n/language.ts';
import type { Session, SessionState } from '../../session/Session.ts';
import { answerCommand } from '../../view/answerCommand.ts';
import { ConsoleView } from '../../view/ConsoleView.ts';
import { exitOnSignals, print, readLines } from '../platform/stdio.ts';
import { dealingProblem, loadCoachTables, startNote } from '../text/coachTables.ts';
import { followNews } from '../text/news.ts';
import type { PlayTables } from '../text/playTables.ts';
import { safeText } from '../text/width.ts';
import { sessionCommands } from './words.ts';

/** Milliseconds that a search may take before it is mentioned. */
const PATIENCE = 300;

/** The game line by line, for scripts and screen readers. Only a person has a greeting, and is told the news. */
export async function playLines(
  session: Session,
  input: NodeJS.ReadStream,
  tables: PlayTables,
  greeting: string[] | false,
): Promise<void> {
  const { model, actions, getState } = session;
  const commandWording = await loadWording(commandTranslations, tables.language);
  const [coachWording, contest] = await Promise.all([
    loadCoachTables(tables.language),
    loadContestTables(tables.language),
  ]);
  // The commands that only a terminal has come before the last two, which are help and quit.
  const wording = { ...tables, ...commandWording, help: commandWording.help.toSpliced(-2, 0, ...tables.lineHelp) };
  const commands = sessionCommands(session, { ...commandWording, ...tables, ...coachWording }, contest, catchUp);
  const news = [...(greeting || [])];
  // One line can make several moves, so the view does not listen: it is asked for one drawing after them all.
  const view = new ConsoleView(model, (text) => process.stdout.write(text), { wording });
  view.dispose();
  let shown: Partial<SessionState> = { revision: getState().revision };

  /** Waits for the solver and the store, and writes what has changed. */
  async function catchUp({ drawsAnyway = false } = {}): Promise<void> {
    const isDealing = getState().dealing.kind === 'waiting';
    const timer = setTimeout(() => greeting && isDealing && print(coachWording.searching), PATIENCE);
    await session.settled();
    clearTimeout(timer);
    const [before, state] = [shown, getState()];
    const problem = dealingProblem(state, coachWording);
    shown = state;
    if (state.revision !== before.revision || drawsAnyway) view.syncWithModel();
    if (state.safeStart && state.origin !== before.origin) {
      const terms = state.waiting ? [...contest.terms(state), tables.typeStart] : [];
      print([...terms, startNote(state, coachWording)].filter(Boolean).join('\n'));
    }
    if (state.revision !== before.revision) for (const line of raceLines(session, contest)) print(line);
    if (problem && state.dealing !== before.dealing) print(`${safeText(problem)}\n${coachWording.choice.line}`);
    if (state.result !== before.result) news.push(...(await endingLines(session, contest)));
    for (const sentence of news.splice(0)) print(safeText(sentence));
  }

  session.setPaused(false);
  if (greeting) followNews(session, tables, (sentence) => news.push(sentence));
  await catchUp();
  if (greeting) {
    exitOnSignals();
    print(wording.welcome);
  }
  for await (const line of readLines(input)) {
    const command = parseCommand(line);
    if (command.kind === 'quit') break;
    // A line that was typed at an older board must not be played on one that another window has changed.
    if (getState().revision !== shown.revision) {
      await catchUp();
      continue;
    }
    const answers = (await commands(line)) ?? [answerCommand(command, { model, actions, wording })];
    for (const answer of answers) if (answer !== undefined) print(answer);
    await catchUp();
  }
}
