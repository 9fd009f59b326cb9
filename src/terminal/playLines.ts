import { parseCommand, splitLine } from '../controller/commands.ts';
import { commandTranslations } from '../i18n/commands/index.ts';
import { loadWording } from '../i18n/language.ts';
import { answerCommand } from '../view/answerCommand.ts';
import { ConsoleView } from '../view/ConsoleView.ts';
import { readLines } from './lines.ts';
import { print } from './output.ts';
import type { Session } from './Session.ts';
import { exitOnSignals } from './signals.ts';
import { safeText } from './text.ts';

/** The game line by line, for scripts and screen readers. */
export async function playLines(session: Session, input: NodeJS.ReadStream): Promise<void> {
  const { model, actions, isPersonal } = session;
  const commandWording = await loadWording(commandTranslations, session.language);
  // The commands that only a terminal has come before the last two, which are help and quit.
  const help = commandWording.help.toSpliced(-2, 0, ...session.wording.lineHelp);
  const wording = { ...session.wording, ...commandWording, help };
  const attachView = (): ConsoleView => new ConsoleView(model, (text) => process.stdout.write(text), { wording });
  const printNotices = async (): Promise<void> => {
    await coach.catchUp();
    for (const notice of await session.takeNotices()) print(safeText(notice));
  };

  let view = attachView();
  // A game is restored move by move, and a view that listened would write the board after each.
  const inOneDrawing = async <Result>(work: () => Promise<Result>): Promise<Result> => {
    view.dispose();
    const result = await work();
    view = attachView();
    return result;
  };
  const undo = async (): Promise<string | undefined> =>
    (await inOneDrawing(() => session.undoNewGame())) ? undefined : wording.nothingToUndo;
  const { LineCoach } = await import('./coach/LineCoach.ts');
  const coach = await LineCoach.join(session, { needsNothing: wording.needsNothing, inOneDrawing });

  await printNotices();
  if (isPersonal) {
    exitOnSignals();
    print(wording.welcome);
  }
  for await (const line of readLines(input)) {
    const command = parseCommand(line);
    if (command.kind === 'quit') break;
    const { word, rest } = splitLine(line);
    let answer: string | undefined;
    if (word === 'undo' || word === 'u') answer = rest ? wording.needsNothing('undo') : await undo();
    else if (!(await coach.answer(line))) answer = answerCommand(command, { model, actions, wording });
    if (answer) print(answer);
    await printNotices();
  }
}
