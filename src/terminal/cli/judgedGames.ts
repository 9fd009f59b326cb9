import type { GameFilter } from '../../app/progress/gameFilter.ts';
import { type ProgressViewer, viewProgress } from '../../app/viewers/progress.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { loadProgressTables } from '../../i18n/progress/tables.ts';
import { dataFolder } from '../platform/dataFolder.ts';
import { showStatus } from '../platform/output.ts';
import { loadPlayTables } from '../text/playTables.ts';
import { openArchive } from './archiveTools.ts';
import type { Call } from './call.ts';
import { Failure } from './errors.ts';

/** The kept games of the call's `--player` and `--source`, once the coach has judged those that are new to it. */
export async function judgedGames(call: Call, filter: GameFilter = {}): Promise<ProgressViewer> {
  const {
    language,
    options: { player, source },
  } = call;
  const [wording, { records }, tools] = await Promise.all([
    loadProgressTables(language),
    loadPlayTables(language),
    openArchive(call),
  ]);
  const { number } = numbersIn(language);
  await tools.games.list();
  const viewer = await viewProgress(tools, { ...filter, player, source });
  viewer.subscribe(() => {
    const { judging } = viewer.getState();
    showStatus(judging ? wording.judging(number(judging.done), number(judging.total)) : '');
  });
  await viewer.judged();
  const { failure } = viewer.getState();
  if (tools.store.failedReads > 0) throw new Failure(records.cannotUse(dataFolder()));
  if (failure) throw new Failure(wording.failed(failure));
  return viewer;
}
