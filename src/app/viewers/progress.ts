import { Announcer } from '../../model/Announcer.ts';
import { readRounds } from '../../storage/drills.ts';
import { changed, type Published } from '../Publisher.ts';
import { Judge } from '../progress/Judge.ts';
import { type Progress, progressOf, resultsCsv } from '../progress/progress.ts';
import { answersIn } from '../progress/schedule.ts';
import type { ArchiveTools } from './ViewerTools.ts';

export interface ProgressState {
  /** From the games that had been judged when it opened, and once more when the rest have been. */
  readonly progress: Progress;
  /** Present while games are being judged. */
  readonly judging?: { readonly done: number; readonly total: number };
  /** Why the judging stopped short. */
  readonly failure?: string;
}

export interface ProgressViewer extends Omit<Published<ProgressState>, 'model'> {
  readonly kind: 'progress';
  /** Resolves when the judging is over. */
  readonly judged: Promise<void>;
  /** A line for each game. */
  csv(): string;
  close(): void;
}

export async function viewProgress(tools: ArchiveTools): Promise<ProgressViewer> {
  const [results, judge, rounds] = await Promise.all([
    tools.archive.results(),
    Judge.open(tools),
    readRounds(tools.store),
  ]);
  const sumUp = (): Progress => progressOf(results, judge, answersIn(rounds), tools.today());
  const announcer = new Announcer<void>();
  let state = changed({} as ProgressState, { progress: sumUp() });
  const set = (changes: Partial<ProgressState>): void =>
    announcer.run(() => {
      state = changed(state, changes);
      announcer.announce();
    });

  const judged = judge
    .judge(results, (done, total) => set({ judging: { done, total } }))
    .catch((error) => set({ failure: error.message }))
    .then(() => state.judging && set({ progress: sumUp(), judging: undefined }));
  return {
    kind: 'progress',
    subscribe: (listener) => announcer.subscribe(listener),
    getState: () => state,
    judged: tools.background.track(judged),
    csv: () => resultsCsv(results, judge),
    close: () => judge.stop(),
  };
}
