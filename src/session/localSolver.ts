import type { Solver } from './parts/Solver.ts';

/** Works anywhere, but on the caller's own thread, which a large board or a long review can hold up. */
export const localSolver: Solver = {
  async ask(question, signal, onProgress) {
    const { answer } = await import('./solverJobs.ts');
    return new Promise((resolve) => {
      if (!signal.aborted)
        answer(question, (reply) => ('progress' in reply ? onProgress(reply.progress) : resolve(reply)));
    });
  },
};
