import { viewProgress } from '../../app/viewers/progress.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { loadProgressTables } from '../../i18n/progress/tables.ts';
import { openArchive } from '../cli/archiveTools.ts';
import { allowOneOf, type Subcommand } from '../cli/call.ts';
import { Failure } from '../cli/errors.ts';
import { dataFolder } from '../platform/dataFolder.ts';
import { print, showStatus } from '../platform/output.ts';
import { loadPlayTables } from '../text/playTables.ts';
import { progressText } from '../text/progressText.ts';

export default {
  flags: ['json', 'csv'],

  async run(call) {
    allowOneOf(call, 'json', 'csv');
    const { flags, language } = call;
    const [wording, tables, tools] = await Promise.all([
      loadProgressTables(language),
      loadPlayTables(language),
      openArchive(call),
    ]);
    const { number } = numbersIn(language);
    await tools.games.list();
    const viewer = await viewProgress(tools);
    viewer.subscribe(() => {
      const { judging } = viewer.getState();
      showStatus(judging ? wording.judging(number(judging.done), number(judging.total)) : '');
    });
    await viewer.judged;
    const { progress, failure } = viewer.getState();
    if (tools.store.failedReads > 0) throw new Failure(tables.records.cannotUse(dataFolder()));
    if (failure) throw new Failure(wording.failed(failure));
    if (flags.has('csv')) process.stdout.write(viewer.csv());
    else
      print(flags.has('json') ? JSON.stringify(progress, null, 2) : progressText(progress, wording, tables).join('\n'));
  },
} satisfies Subcommand;
