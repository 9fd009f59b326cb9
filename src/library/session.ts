/// <reference lib="dom" preserve="true" />
/** `minesweeper-mvc/session` */
import { checkLanguage } from '../i18n/language.ts';
import { checkOptionNames } from '../model/settings.ts';
import type { Session, SessionOptions } from '../session/Session.ts';
import { localSolver } from '../session/solverJobs.ts';
import { startSession } from '../session/startSession.ts';
import { MemoryStore } from '../storage/Store.ts';

const OPTION_NAMES = ['store', 'solver', 'now', 'today', 'random', 'seed', 'language', 'options'];

/** Goes on with the store's game, if it has one. Without a store, the games last as long as the session. */
export async function openSession(options: SessionOptions = {}): Promise<Session> {
  checkOptionNames(
    options,
    OPTION_NAMES,
    'A session makes its own model: read `session.model`, and call `session.actions`.',
  );
  checkLanguage(options.language ?? 'en');
  if (!Number.isSafeInteger(options.seed ?? 0)) throw new RangeError('The seed must be a whole number.');
  return startSession({ ...options, store: options.store ?? new MemoryStore(), solver: options.solver ?? localSolver });
}

export { IndexedDbStore } from '../browser/platform/IndexedDbStore.ts';
export { workerSolver } from '../browser/platform/workerSolver.ts';
export { nextUnfinished } from '../features/aids/nextUnfinished.ts';
export type { DrillViewer, PatternBook } from '../features/drills/viewers.ts';
export type { PositionViewer } from '../features/editor/PositionViewer.ts';
export type { CoachState } from '../features/hints/Coach.ts';
export type { ProgressViewer } from '../features/progress/ProgressViewer.ts';
export type { BoardHistory, History } from '../features/records/records.ts';
export type { ReplayViewer } from '../features/replay/ReplayViewer.ts';
export type { GameResult } from '../features/result/ResultTracker.ts';
export type { TutorialViewer } from '../features/tutorial/TutorialViewer.ts';
export { levelOf, type PastGame } from '../history/results.ts';
export { clockText } from '../history/Stopwatch.ts';
export type { Board } from '../history/savedGame.ts';
export { CELL_SIZE, LONG_PRESS, type Options } from '../session/parts/options.ts';
export type { Published } from '../session/parts/Publisher.ts';
export type { Solver } from '../session/parts/Solver.ts';
export type { Session, SessionOptions, SessionState } from '../session/Session.ts';
export { MemoryStore, type Store } from '../storage/Store.ts';
export { FileStore } from '../terminal/platform/FileStore.ts';
export { threadSolver } from '../terminal/platform/threadSolver.ts';
