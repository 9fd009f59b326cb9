import type { Outcome, Question, Reply } from '../solverJobs.ts';

/** Where the session's questions go. It must not keep the caller waiting. */
export interface Solver {
  /** Once the signal is aborted, nobody wants the outcome. `onProgress` takes a share from 0 to 1. */
  ask(question: Question, signal: AbortSignal, onProgress: (share: number) => void): Promise<Outcome>;
  /** Told when a question is likely, and when none will come. */
  prepare?(): void;
  close?(): void;
}

/** Enough for a hint and the probabilities at once. */
const MOST_IDLE = 2;

/** A worker or a thread that passes each question to `answer`. */
interface SolverThread {
  send(question: Question): void;
  stop(): void;
}

type StartThread = (onReply: (reply: Reply) => void, onDeath: (message: string) => void) => SolverThread;

/** Each question has a thread to itself, so a long review keeps no hint waiting. A thread that is done is used again. */
export function pooledSolver(startThread: StartThread): Solver {
  const idle = new Set<SolverThread>();
  const listeners = new Map<SolverThread, (reply: Reply) => void>();

  function stop(thread: SolverThread): void {
    idle.delete(thread);
    listeners.delete(thread);
    thread.stop();
  }

  function idleThread(): SolverThread {
    const [waiting] = idle;
    if (waiting) return waiting;
    const thread = startThread(
      (reply) => listeners.get(thread)?.(reply),
      (message) => {
        listeners.get(thread)?.({ failure: { name: 'Error', message } });
        stop(thread);
      },
    );
    idle.add(thread);
    return thread;
  }

  return {
    ask: (question, signal, onProgress) =>
      new Promise((resolve) => {
        const thread = idleThread();
        // The solver is synchronous, so only ending its thread stops it.
        const abandon = (): void => stop(thread);
        signal.addEventListener('abort', abandon);
        idle.delete(thread);
        listeners.set(thread, (reply) => {
          if ('progress' in reply) return onProgress(reply.progress);
          signal.removeEventListener('abort', abandon);
          listeners.delete(thread);
          if (idle.size < MOST_IDLE) idle.add(thread);
          else stop(thread);
          resolve(reply);
        });
        thread.send(question);
      }),
    prepare: idleThread,
    close: () => idle.forEach(stop),
  };
}
