import type { Cause } from '../../coach/causes.ts';
import { withRates } from '../../history/figures.ts';
import type { Result } from '../../history/results.ts';
import { Announcer } from '../../model/Announcer.ts';
import { changed, type Published } from '../../session/parts/Publisher.ts';
import { readAnswers } from '../drills/stored.ts';
import { reassignBatch, removeBatch } from '../import/batches.ts';
import { type ImportOptions, type ImportSummary, importGames, type OfferedFile } from '../import/importGames.ts';
import { Judge, type JudgeTools } from '../judging/Judge.ts';
import type { PastGame } from '../records/records.ts';
import { filtered, forProgress, type GameFilter, type Sources, sorted, sourcesOf } from './gameFilter.ts';
import { type Progress, progressOf, resultsCsv } from './progress.ts';

export interface ProgressState {
  readonly filter: GameFilter;
  readonly sources: Sources;
  /** How many games pass the filter, other people's too. */
  readonly total: number;
  /** Of the player's games that pass the filter and had been judged, and once more when the rest have been. */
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
  /** A stretch of the games that pass the filter, in its order. */
  games(start: number, count: number): (PastGame & { readonly cause?: Cause })[];
  /** A line for each game that `progress` sums up. */
  csv(): string;
  importGames(files: readonly OfferedFile[], options: ImportOptions): Promise<ImportSummary>;
  /** Takes the games of one import out again. Resolves to how many there were. */
  removeBatch(batch: string): Promise<number>;
  /** Says whether the games of one import are someone else's. Resolves to how many there are. */
  reassignBatch(batch: string, theirs: boolean): Promise<number>;
  /** Resolves when no game is being judged. */
  judged(): Promise<void>;
  close(): void;
}

export async function viewProgress(
  tools: JudgeTools & { today(): number; onImported?(): unknown },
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

  function sumUp(filter: GameFilter): Pick<ProgressState, 'filter' | 'sources' | 'total' | 'progress'> {
    inOrder = undefined;
    const passing = filtered(results, causes, filter);
    const progress = progressOf(forProgress(passing, filter), judge, answers, today());
    return { filter, sources: sourcesOf(results), total: passing.length, progress };
  }
  let state = changed({} as ProgressState, sumUp(firstFilter));
  const set = (changes: Partial<ProgressState>): void =>
    announcer.whenIdle(() => {
      state = changed(state, changes);
      announcer.announce();
    });

  /** Skills are read from the latest games of whoever is being looked at, so each filter may have more to judge. */
  function judgeRest(): void {
    const onProgress = (done: number, total: number): void => set({ judging: { done, total } });
    async function run(): Promise<void> {
      const passing = filtered(results, causes, { ...state.filter, cause: undefined });
      try {
        await judge.judge(forProgress(passing, state.filter), onProgress);
        // The library gives the cause of other people's losses too.
        await judge.judge(passing, onProgress, 0);
      } catch (error) {
        set({ failure: (error as Error).message });
      }
      if (state.judging) set({ ...sumUp(state.filter), judging: undefined });
    }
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
    csv: () => resultsCsv(forProgress(filtered(results, causes, state.filter), state.filter), judge),
    importGames: (files, options) =>
      afterChange(importGames(kept, files, { ...options, today: today() }).finally(tools.onImported)),
    removeBatch: (batch) => afterChange(removeBatch(kept, batch)),
    reassignBatch: (batch, theirs) => afterChange(reassignBatch(kept, batch, theirs)),
    judged: () => judged,
    close: () => judge.stop(),
  };
}
