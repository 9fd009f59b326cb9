import type { Cause } from '../../coach/causes.ts';
import { withRates } from '../../history/figures.ts';
import type { Result } from '../../history/results.ts';
import { Announcer } from '../../model/Announcer.ts';
import { changed, type Published } from '../../session/parts/Publisher.ts';
import { readAnswers } from '../drills/stored.ts';
import { type ImportOptions, type ImportSummary, importGames, type OfferedFile } from '../import/importGames.ts';
import { removeBatch } from '../import/stored.ts';
import { Judge, type JudgeTools } from '../judging/Judge.ts';
import type { PastGame } from '../records/records.ts';
import { filtered, type GameFilter, type Sources, sorted, sourcesOf } from './gameFilter.ts';
import { type Progress, progressOf, resultsCsv } from './progress.ts';

export interface ProgressState {
  readonly filter: GameFilter;
  readonly sources: Sources;
  /** Of the games that pass the filter and had been judged, and once more when the rest have been. */
  readonly progress: Progress;
  /** Present while games are being judged. */
  readonly judging?: { readonly done: number; readonly total: number };
  /** Why the judging stopped short. */
  readonly failure?: string;
}

/** The kept games: summed up as progress, listed as a library, added to and removed from. */
export interface ProgressViewer extends Omit<Published<ProgressState>, 'model'> {
  readonly kind: 'progress';
  setFilter(filter: GameFilter): void;
  /** A stretch of the games that pass the filter, in its order. `progress.games` counts them all. */
  games(start: number, count: number): (PastGame & { readonly cause?: Cause })[];
  /** A line for each of those games. */
  csv(): string;
  importGames(files: readonly OfferedFile[], options: ImportOptions): Promise<ImportSummary>;
  /** Takes the games of one import out again. Resolves to how many there were. */
  removeBatch(batch: string): Promise<number>;
  /** Resolves when no game is being judged. */
  judged(): Promise<void>;
  close(): void;
}

export async function viewProgress(
  tools: JudgeTools & { today(): number },
  firstFilter: GameFilter = {},
): Promise<ProgressViewer> {
  const { kept, background, today } = tools;
  const { archive, store } = kept;
  const [first, judge, answers] = await Promise.all([archive.results(), Judge.open(tools), readAnswers(store)]);
  const { causes } = judge.judgements;
  const announcer = new Announcer<void>();
  let results = first;
  let inOrder: Result[] | undefined;
  let judged = Promise.resolve();

  function sumUp(filter: GameFilter): Pick<ProgressState, 'filter' | 'sources' | 'progress'> {
    inOrder = undefined;
    return {
      filter,
      sources: sourcesOf(results),
      progress: progressOf(filtered(results, causes, filter), judge, answers, today()),
    };
  }
  let state = changed({} as ProgressState, sumUp(firstFilter));
  const set = (changes: Partial<ProgressState>): void =>
    announcer.whenIdle(() => {
      state = changed(state, changes);
      announcer.announce();
    });

  /** Skills are read from the latest games of whoever is being looked at, so each filter may have more to judge. */
  function judgeRest(): void {
    const run = (): Promise<void> =>
      judge
        .judge(filtered(results, causes, { ...state.filter, cause: undefined }), (done, total) =>
          set({ judging: { done, total } }),
        )
        .catch((error) => set({ failure: error.message }))
        .then(() => {
          if (state.judging) set({ ...sumUp(state.filter), judging: undefined });
        });
    judged = background.track(judged.then(run));
  }

  async function afterChange<Value>(work: Promise<Value>): Promise<Value> {
    const value = await background.track(work);
    results = await archive.results();
    set(sumUp(state.filter));
    judgeRest();
    return value;
  }

  judgeRest();
  return {
    kind: 'progress',
    subscribe: (listener) => announcer.subscribe(listener),
    getState: () => state,
    setFilter(filter) {
      set(sumUp(filter));
      judgeRest();
    },
    games(start, count) {
      inOrder ??= sorted(filtered(results, causes, state.filter), causes, state.filter);
      return inOrder.slice(start, start + count).map((game) => ({ ...withRates(game), cause: causes[game.id] }));
    },
    csv: () => resultsCsv(filtered(results, causes, state.filter), judge),
    importGames: (files, options) => afterChange(importGames(kept, files, { ...options, today: today() })),
    removeBatch: (batch) => afterChange(removeBatch(store, archive, batch)),
    judged: () => judged,
    close: () => judge.stop(),
  };
}
