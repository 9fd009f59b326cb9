import { PATTERNS, TOPICS, type Topic } from '../../coach/patterns.ts';
import { parseCommand, splitLine } from '../../controller/parseCommand.ts';
import { boardTranslations } from '../../i18n/board/index.ts';
import { commandTranslations } from '../../i18n/commands/index.ts';
import { type Language, loadWording } from '../../i18n/language.ts';
import { type Position, positionOf } from '../../solver/position.ts';
import { choiceOf, type Subcommand } from '../../terminal/cli/call.ts';
import { openArchive } from '../../terminal/cli/keptGames.ts';
import { print, readLines } from '../../terminal/platform/stdio.ts';
import { loadCoachTables } from '../../terminal/text/coachTables.ts';
import { explainedBoard, highlightedBoard } from '../../terminal/text/drawings.ts';
import { answerCommand } from '../../view/answerCommand.ts';
import { answerSentences, loadProgressTables, taskOf } from '../progress/tables.ts';
import { type DrillViewer, type PatternBook, viewDrill, viewPatternBook } from './viewers.ts';

export default {
  flags: ['book'],
  operands: ['[PATTERN]'],

  async run(call) {
    const topic = choiceOf(call.operands[0], TOPICS, 'PATTERN', call);
    const tools = await openArchive(call);
    if (call.flags.has('book')) await printBook(await viewPatternBook(tools), topic, call.language);
    else await drillLines(await viewDrill(tools, topic), call.language);
    await tools.background.settled();
  },
} satisfies Subcommand;

/** A round of drills, answered with typed moves. */
export async function drillLines(drill: DrillViewer, language: Language): Promise<void> {
  const { model, actions, getState } = drill;
  const [tables, coach, board, commands] = await Promise.all([
    loadProgressTables(language),
    loadCoachTables(language),
    loadWording(boardTranslations, language),
    loadWording(commandTranslations, language),
  ]);
  const words = tables.drill;

  function ask(): Position {
    const { index, count, topic, source } = getState();
    const position = positionOf(model);
    const heading = [
      `${words.position(index + 1, count)}.`,
      `${board.minesLeft}: ${model.minesLeft}.`,
      words.sources[source],
    ];
    print(['', heading.join(' ').trim(), ...highlightedBoard(position, [], coach), taskOf(topic, tables)].join('\n'));
    return position;
  }

  print(words.commands);
  let position = ask();
  for await (const line of readLines()) {
    const command = parseCommand(line);
    if (command.kind === 'quit') break;
    let refusal: string | undefined;
    if (splitLine(line).word === 'skip') drill.giveUp();
    else if ('row' in command) refusal = answerCommand(command, { model, actions, wording: { ...board, ...commands } });
    const { index, count, answers, hint, topic } = getState();
    const answer = answers[index];
    if (!answer || !hint) {
      print(refusal ?? ('row' in command ? taskOf(topic, tables) : words.commands));
      continue;
    }
    const lesson =
      answer.outcome === 'right'
        ? []
        : explainedBoard(position, hint, coach).slice(0, hint.kind === 'guess' ? undefined : -1);
    print([answerSentences(answer, tables).join(' '), ...lesson].join('\n'));
    if (index === count - 1)
      return print(`\n${words.score(answers.filter((each) => each?.outcome === 'right').length, count)}`);
    drill.next();
    position = ask();
  }
}

/** Every pattern, or the one that is named, with its board and its reasoning. */
export async function printBook(book: PatternBook, topic: Topic | undefined, language: Language): Promise<void> {
  const [tables, coach] = await Promise.all([loadProgressTables(language), loadCoachTables(language)]);
  const named = PATTERNS.filter((pattern) => pattern === topic);
  const pages = (named.length > 0 ? named : PATTERNS).map((pattern) => {
    book.show(PATTERNS.indexOf(pattern));
    const { hint } = book.getState();
    return [
      `${tables.topicName(pattern)}: ${tables.book.ideas[pattern]}`,
      ...(hint ? explainedBoard(positionOf(book.model), hint, coach) : []),
    ];
  });
  print(pages.map((lines) => lines.join('\n')).join('\n\n'));
}
