/** All that the solver's thread can be asked to do. Each job takes plain data, and gives plain data. */
import { dailyJobs } from '../features/daily/solverJobs.ts';
import { drillJobs } from '../features/drills/solverJobs.ts';
import { editorJobs } from '../features/editor/solverJobs.ts';
import { hintJobs } from '../features/hints/solverJobs.ts';
import { importJobs } from '../features/import/solverJobs.ts';
import { judgingJobs } from '../features/judging/assessment.ts';
import { replayJobs } from '../features/replay/solverJobs.ts';
import { searchNoGuess } from '../solver/generating/generateNoGuess.ts';
import type { Question, Reply, Solver } from './parts/Solver.ts';

const JOBS = {
  searchNoGuess,
  ...dailyJobs,
  ...drillJobs,
  ...editorJobs,
  ...hintJobs,
  ...importJobs,
  ...judgingJobs,
  ...replayJobs,
};
export type SolverJobs = typeof JOBS;

/** Replies with any progress, and last with the outcome. */
export function answer({ name, args, wantsProgress }: Question, reply: (reply: Reply) => void): void {
  const onProgress = wantsProgress ? [(progress: number) => reply({ progress })] : [];
  try {
    reply({ answer: Reflect.apply(JOBS[name as keyof SolverJobs], undefined, [...args, ...onProgress]) });
  } catch (error) {
    reply({ failure: { name: (error as Error).name, message: (error as Error).message } });
  }
}

/** Works anywhere, but on the caller's own thread, which a large board or a long review can hold up. */
export const localSolver: Solver = {
  async ask(question, signal, onProgress) {
    // The command that asks is finished first, and may cancel the question.
    await Promise.resolve();
    return new Promise((resolve) => {
      if (signal.aborted) return;
      answer(question, (reply) => ('progress' in reply ? onProgress(reply.progress) : resolve(reply)));
    });
  },
};
