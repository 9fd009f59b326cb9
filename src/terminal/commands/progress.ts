import { loadProgressTables } from '../../i18n/progress/tables.ts';
import { allowOneOf, type Subcommand } from '../cli/call.ts';
import { judgedGames } from '../cli/judgedGames.ts';
import { print } from '../platform/output.ts';
import { loadPlayTables } from '../text/playTables.ts';
import { progressText } from '../text/progressText.ts';

export default {
  flags: ['json', 'csv'],
  options: ['player', 'source'],

  async run(call) {
    allowOneOf(call, 'json', 'csv');
    const { flags, language } = call;
    const [viewer, wording, tables] = await Promise.all([
      judgedGames(call),
      loadProgressTables(language),
      loadPlayTables(language),
    ]);
    const { progress } = viewer.getState();
    if (flags.has('csv')) process.stdout.write(viewer.csv());
    else
      print(flags.has('json') ? JSON.stringify(progress, null, 2) : progressText(progress, wording, tables).join('\n'));
  },
} satisfies Subcommand;
