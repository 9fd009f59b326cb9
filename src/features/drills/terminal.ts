import { PATTERNS, TOPICS, type Topic } from '../../coach/patterns.ts';
import { parseCommand, splitLine } from '../../controller/parseCommand.ts';
import type { Locale } from '../../i18n/locale.ts';
import { Background } from '../../session/parts/Background.ts';
import { DEFAULTS } from '../../session/parts/defaults.ts';
import { localSolver } from '../../session/solverJobs.ts';
import { type Position, positionOf } from '../../solver/position.ts';
import { choiceOf, type Subcommand } from '../../terminal/cli/call.ts';
import { openKeptGames } from '../../terminal/cli/keptGames.ts';
import { isInteractive, print, printLines, readLines } from '../../terminal/platform/stdio.ts';
import { explainedBoard, highlightedBoard } from '../../terminal/text/drawings.ts';
import { answerCommand } from '../../view/answerCommand.ts';
import type { judgingJobs } from '../judging/assessment.ts';
import { drillOnScreen } from './screen.terminal.ts';
import { answerSentences, roundSentences, taskOf, topicName } from './sentences.ts';
import type { drillJobs } from './solverJobs.ts';
import { type DrillViewer, type PatternBook, viewDrill, viewPatternBook } from './viewers.ts';

export const drillCommand: Subcommand = {
  flags: ['book', 'plain'],
  operands: ['[PATTERN]'],

  async run(call) {
    const topic = choiceOf(call.operands[0], TOPICS, 'PATTERN', call);
    const background = new Background<typeof drillJobs & typeof judgingJobs>(localSolver);
    if (call.flags.has('book')) return printBook(await viewPatternBook(background), topic, call.locale);
    const kept = await openKeptGames(call);
    const isFullScreen = isInteractive(process.stdin) && !call.flags.has('plain') && process.env.TERM !== 'dumb';
    const drill = await viewDrill({ ...DEFAULTS, kept, background }, topic);
    await (isFullScreen ? drillOnScreen : drillLines)(drill, call.locale);
    await background.settled();
  },
};

/** A round of drills, answered with typed moves. */
async function drillLines(drill: Omit<DrillViewer, 'close'>, locale: Locale): Promise<void> {
  const { model, getState } = drill;
  const wording = locale.drills;

  function ask(): Position {
    const { index, count, source, highlights } = getState();
    const position = positionOf(model);
    const heading = [
      `${wording.position(index + 1, count)}.`,
      `${locale.board.minesLeft}: ${model.minesLeft}.`,
      wording.sources[source],
    ];
    printLines([
      '',
      heading.join(' ').trim(),
      ...highlightedBoard(position, highlights, locale),
      taskOf(getState(), locale),
    ]);
    return position;
  }

  print(wording.commands);
  let position = ask();
  for await (const line of readLines()) {
    const command = parseCommand(line);
    if (command.kind === 'quit') break;
    let refusal: string | undefined;
    if (splitLine(line).word === 'skip') drill.giveUp();
    else if ('row' in command) refusal = answerCommand(command, drill, locale);
    const state = getState();
    const { index, count, answers, hint, clicks, highlights } = state;
    if (!answers[index]) {
      if (clicks > 0 && 'row' in command) ask();
      else print(refusal ?? ('row' in command ? taskOf(state, locale) : wording.commands));
      continue;
    }
    print(answerSentences(state, locale).join(' '));
    if (answers[index].outcome !== 'right') {
      const lesson = hint ? explainedBoard(position, hint, locale) : highlightedBoard(position, highlights, locale);
      // A proof's last paragraph says what to do next, but this position is over.
      printLines(hint && hint.kind !== 'guess' ? lesson.slice(0, -1) : lesson);
    }
    if (index === count - 1) return printLines(['', ...roundSentences(drill, locale)]);
    drill.next();
    position = ask();
  }
}

/** Every pattern, or the one that is named, with its board and its reasoning. */
function printBook(book: Omit<PatternBook, 'close'>, topic: Topic | undefined, locale: Locale): void {
  const named = PATTERNS.filter((pattern) => pattern === topic);
  const pages = (named.length > 0 ? named : PATTERNS).map((pattern) => {
    book.show(PATTERNS.indexOf(pattern));
    const { hint } = book.getState();
    return [
      `${topicName(pattern, locale)}: ${locale.drills.book.ideas[pattern]}`,
      ...(hint ? explainedBoard(positionOf(book.model), hint, locale) : []),
    ];
  });
  print(pages.map((lines) => lines.join('\n')).join('\n\n'));
}
