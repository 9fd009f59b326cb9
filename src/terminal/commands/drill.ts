import { viewDrill, viewPatternBook } from '../../app/viewers/drill.ts';
import { TOPICS } from '../../coach/patterns.ts';
import { openArchive } from '../cli/archiveTools.ts';
import { choiceOf, type Subcommand } from '../cli/call.ts';
import { drillLines, printBook } from '../line/drillLines.ts';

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
