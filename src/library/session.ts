/** `minesweeper-mvc/session` */
import type { Session, SessionOptions } from '../app/Session.ts';
import { localSolver } from '../app/solver/localSolver.ts';
import { startSession } from '../app/startSession.ts';
import { checkLanguage } from '../i18n/language.ts';
import { MemoryStore } from '../storage/Store.ts';

/** Goes on with the store's game, if it has one. Without a store, the games last as long as the session. */
export async function openSession(options: SessionOptions = {}): Promise<Session> {
  checkLanguage(options.language ?? 'en');
  if (!Number.isSafeInteger(options.seed ?? 0)) throw new RangeError('The seed must be a whole number.');
  return startSession({ ...options, store: options.store ?? new MemoryStore(), solver: options.solver ?? localSolver });
}

export type { CoachState } from '../app/Coach.ts';
export { EDITOR_SIDE, type Sign } from '../app/editor/EditorModel.ts';
export type { ImportSummary, OfferedFile } from '../app/importGames.ts';
export type { DealerState } from '../app/NoGuessDealer.ts';
export { nextUnfinished } from '../app/nextUnfinished.ts';
export type { Published } from '../app/Publisher.ts';
export { type GameFilter, SORTS } from '../app/progress/gameFilter.ts';
export type { BoardProgress, Progress } from '../app/progress/progress.ts';
export type { BoardHistory, BoardRecords, History, PastGame } from '../app/records.ts';
export type { GameResult } from '../app/result.ts';
export type { Session, SessionOptions, SessionState } from '../app/Session.ts';
export type { SolverFailure } from '../app/solver/answers.ts';
export type { Solver } from '../app/solver/Solver.ts';
export type { UnfinishedGame } from '../app/unfinishedGames.ts';
export type { DrillViewer, PatternBook } from '../app/viewers/drill.ts';
export type { PuzzleAnswer, PuzzleState } from '../app/viewers/PuzzleBoard.ts';
export type { PositionState, PositionViewer } from '../app/viewers/position.ts';
export type { ProgressState, ProgressViewer } from '../app/viewers/progress.ts';
export type { ReplayState, ReplayViewer } from '../app/viewers/replay.ts';
export type { TutorialState, TutorialViewer } from '../app/viewers/tutorial.ts';
export { IndexedDbStore } from '../browser/platform/IndexedDbStore.ts';
export { workerSolver } from '../browser/platform/workerSolver.ts';
export type { Calendar } from '../history/calendar.ts';
export { dayNumber, dayOfNumber, formatDay } from '../history/days.ts';
export { contestOf, type Origin, type Rival } from '../history/origin.ts';
export { rivalShare, shareOpened } from '../history/race.ts';
export { levelOf } from '../history/results.ts';
export { clockText } from '../history/Stopwatch.ts';
export type { Board } from '../history/savedGame.ts';
export type { Timeline } from '../history/timeline.ts';
export { PIXELS_PER_CELL, type TracePoint } from '../history/trace.ts';
export type { Form } from '../history/trends.ts';
export { MOST_UNFINISHED } from '../storage/OpenGames.ts';
export { CELL_SIZE, LONG_PRESS, type Options } from '../storage/options.ts';
export { MemoryStore, type Store } from '../storage/Store.ts';
export { FileStore } from '../terminal/platform/FileStore.ts';
export { threadSolver } from '../terminal/platform/threadSolver.ts';
