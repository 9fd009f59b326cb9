import type { Cause } from '../../coach/causes.ts';
import { withRates } from '../../history/figures.ts';
import type { PastGame, Result } from '../../history/results.ts';
import { Announcer } from '../../model/Announcer.ts';
import { changed, type Published } from '../../session/parts/Publisher.ts';
import { reassignBatch, removeBatch } from '../import/batches.ts';
import { type ImportOptions, type ImportSummary, type ImportTools, importGames } from '../import/importGames.ts';
import type { OfferedFile } from '../import/readFiles.ts';
import { Judge, type JudgeTools } from '../judging/Judge.ts';
import { resultsCsv } from './csv.ts';
import { filtered, type GameFilter, ownGames, type Sources, sorted, sourcesOf } from './gameFilter.ts';

export interface LibraryState {
  readonly filter: GameFilter;
  readonly sources: Sources;
  /** How many games pass the filter, other people's too. */
  readonly total: number;
  /** Present while games are being judged. */
  readonly judging?: { readonly done: number; readonly total: number };
  /** Why the judging stopped short. */
  readonly failure?: string;
}

/** The kept games: listed, added to and removed from. */
export interface LibraryViewer<State = LibraryState> extends Omit<Published<State>, 'model'> {
  setFilter(filter: GameFilter): void;
  /** The games that pass the filter, in its order: all, or a stretch of them. */
  games(start?: number, count?: number): (PastGame & { readonly cause?: Cause })[];
  /** A line for each game that passes the filter. Without `everyone`, only for those that count towards progress. */
  csv(options?: { everyone: boolean }): string;
  importGames(files: readonly OfferedFile[], options: ImportOptions): Promise<ImportSummary>;
  /** Takes the games of one import out again. Resolves to how many there were. */
  removeBatch(batch: string): Promise<number>;
  /** Says whether the games of one import are someone else's. Resolves to how many there are. */
  reassignBatch(batch: string, theirs: boolean): Promise<number>;
  /** Resolves when no game is being judged. */
  judged(): Promise<void>;
  close(): void;
}

/** What a viewer adds to its state, from the player's own games that pass the filter. */
export interface Summary<Added> {
  /** The games that must be judged move by move for it. */
  wanted(games: readonly Result[]): Result[];
  sumUp(games: readonly Result[], judge: Judge): Added;
}

export type LibraryTools = JudgeTools & ImportTools & { onImported?(): unknown };

export function viewLibrary(tools: LibraryTools, filter?: GameFilter): Promise<LibraryViewer> {
  return viewGames(tools, { wanted: () => [], sumUp: () => ({}) }, filter);
}

/** Games that are new to the coach are judged in the background, and the state is then summed up once more. */
export async function viewGames<Added>(
  tools: LibraryTools,
  summary: Summary<Added>,
  firstFilter: GameFilter = {},
): Promise<LibraryViewer<LibraryState & Added>> {
  const { kept, background } = tools;
  const [first, judge] = await Promise.all([kept.archive.results(), Judge.open(tools)]);
  const { causes } = judge;
  const announcer = new Announcer<void>();
  let results = first;
  let sources = sourcesOf(results);
  let inOrder: Result[] | undefined;
  let judged = Promise.resolve();
  let isComplete = first.every(({ flagless }) => flagless !== undefined);

  function sumUp(filter: GameFilter): LibraryState & Added {
    inOrder = undefined;
    const passing = filtered(results, causes, filter);
    const added = summary.sumUp(ownGames(passing, filter), judge);
    return { filter, sources, total: passing.length, ...added };
  }
  let state = changed({} as LibraryState & Added, sumUp(firstFilter));
  const set = (changes: Partial<LibraryState>): void =>
    announcer.whenIdle(() => {
      state = changed(state, changes as Partial<typeof state>);
      announcer.announce();
    });

  async function readResults(): Promise<void> {
    results = await kept.archive.results();
    sources = sourcesOf(results);
  }

  function judgeRest(): void {
    async function run(): Promise<void> {
      if (!isComplete && (await kept.archive.completeResults())) {
        await readResults();
        set(sumUp(state.filter));
      }
      isComplete = true;
      const passing = filtered(results, causes, { ...state.filter, cause: undefined });
      const wanted = summary.wanted(ownGames(passing, state.filter));
      try {
        await judge.judge(wanted, passing, (done, total) => set({ judging: { done, total } }));
      } catch (error) {
        set({ failure: (error as Error).message });
      }
      if (state.judging) set({ ...sumUp(state.filter), judging: undefined });
    }
    judged = background.track(judged.then(run));
  }

  function setFilter(filter: GameFilter): void {
    set(sumUp(filter));
    judgeRest();
  }

  async function afterChange<Value>(work: Promise<Value>): Promise<Value> {
    const value = await background.track(work);
    await readResults();
    setFilter(state.filter);
    return value;
  }

  judgeRest();
  return {
    subscribe: (listener) => announcer.subscribe(listener),
    getState: () => state,
    setFilter,
    games(start = 0, count = Infinity) {
      inOrder ??= sorted(filtered(results, causes, state.filter), causes, state.filter);
      return inOrder.slice(start, start + count).map((game) => ({ ...withRates(game), cause: causes[game.id] }));
    },
    csv(options) {
      const passing = filtered(results, causes, state.filter);
      return resultsCsv(
        options?.everyone ? sorted(passing, causes, state.filter) : ownGames(passing, state.filter),
        causes,
      );
    },
    importGames: (files, options) => afterChange(importGames(tools, files, options).finally(tools.onImported)),
    removeBatch: (batch) => afterChange(removeBatch(kept, batch)),
    reassignBatch: (batch, theirs) => afterChange(reassignBatch(kept, batch, theirs)),
    judged: () => judged,
    close: () => judge.stop(),
  };
}
