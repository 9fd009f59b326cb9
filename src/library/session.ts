/** `minesweeper-mvc/session` */

import { checkLanguage } from '../i18n/language.ts';
import { localSolver } from '../session/localSolver.ts';
import type { Session, SessionOptions } from '../session/Session.ts';
import { startSession } from '../session/startSession.ts';
import { MemoryStore } from '../storage/Store.ts';

/** Goes on with the store's game, if it has one. Without a store, the games last as long as the session. */
export async function openSession(options: SessionOptions = {}): Promise<Session> {
  checkLanguage(options.language ?? 'en');
  if (!Number.isSafeInteger(options.seed ?? 0)) throw new RangeError('The seed must be a whole number.');
  return startSession({ ...options, store: options.store ?? new MemoryStore(), solver: options.solver ?? localSolver });
}

export { nextUnfinished } from '../app/nextUnfinished.ts';
export { IndexedDbStore } from '../browser/platform/IndexedDbStore.ts';
export { workerSolver } from '../browser/platform/workerSolver.ts';
export type { Calendar } from '../features/daily/calendar.ts';
export type { PuzzleAnswer, PuzzleState } from '../features/drills/PuzzleBoard.ts';
export type { DrillViewer, PatternBook } from '../features/drills/viewers.ts';
export { EDITOR_SIDE, type Sign } from '../features/editor/EditorModel.ts';
export type { PositionState, PositionViewer } from '../features/editor/PositionViewer.ts';
export type { CoachState } from '../features/hints/Coach.ts';
export type { ImportSummary, OfferedFile } from '../features/import/importGames.ts';
export type { DealerState } from '../features/noGuess/NoGuessDealer.ts';
export { type GameFilter, SORTS } from '../features/progress/gameFilter.ts';
export type { ProgressState, ProgressViewer } from '../features/progress/ProgressViewer.ts';
export type { BoardProgress, Progress } from '../features/progress/progress.ts';
export type { Form } from '../features/progress/trends.ts';
export type { BoardHistory, BoardRecords, History, PastGame } from '../features/records/records.ts';
export type { ReplayState, ReplayViewer } from '../features/replay/ReplayViewer.ts';
export type { Timeline } from '../features/replay/timeline.ts';
export type { GameResult } from '../features/result/result.ts';
export type { TutorialState, TutorialViewer } from '../features/tutorial/TutorialViewer.ts';
export type { UnfinishedGame } from '../features/unfinished/UnfinishedGames.ts';
export { dayNumber, dayOfNumber, formatDay } from '../history/days.ts';
export { contestOf, type Origin, type Rival } from '../history/origin.ts';
export { rivalShare, shareOpened } from '../history/race.ts';
export { levelOf } from '../history/results.ts';
export { clockText } from '../history/Stopwatch.ts';
export type { Board } from '../history/savedGame.ts';
export { PIXELS_PER_CELL, type TracePoint } from '../history/trace.ts';
export type { Published } from '../session/parts/Publisher.ts';
export type { Solver } from '../session/parts/Solver.ts';
export type { Session, SessionOptions, SessionState } from '../session/Session.ts';
export type { SolverFailure } from '../session/solverJobs.ts';
export { MOST_UNFINISHED } from '../storage/OpenGames.ts';
export { CELL_SIZE, LONG_PRESS, type Options } from '../storage/options.ts';
export { MemoryStore, type Store } from '../storage/Store.ts';
export { FileStore } from '../terminal/platform/FileStore.ts';
export { threadSolver } from '../terminal/platform/threadSolver.ts';
