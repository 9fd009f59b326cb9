import { readAnswers } from '../drills/stored.ts';
import type { GameFilter } from '../library/gameFilter.ts';
import { type LibraryState, type LibraryTools, type LibraryViewer, viewGames } from '../library/LibraryViewer.ts';
import { gamesToJudge, type Progress, progressOf } from './progress.ts';

/** The library's viewer, with the progress of the player's own games that pass its filter. */
export interface ProgressViewer extends LibraryViewer<LibraryState & { readonly progress: Progress }> {
  readonly kind: 'progress';
}

export async function viewProgress(tools: LibraryTools, filter?: GameFilter): Promise<ProgressViewer> {
  const answers = await readAnswers(tools.kept.store);
  const viewer = await viewGames(
    tools,
    {
      wanted: (games) => gamesToJudge(games, answers),
      sumUp: (games, judge) => ({ progress: progressOf(games, judge, answers, tools.today()) }),
    },
    filter,
  );
  return { ...viewer, kind: 'progress' };
}
