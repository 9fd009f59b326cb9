// biome-ignore-all lint/style/noRestrictedGlobals: the timer only frees threads, and no state depends on it
/** A job for the solver's thread: its name in solverJobs.ts, and its arguments as plain data. */
export interface Question {
  readonly name: string;
  readonly args: readonly unknown[];
  /** If so, the job is passed one more argument: the function to report its progress to. */
  readonly wantsProgress?: boolean;
}

/** An error would lose its class on the way from another thread, so only these two fields are sent. */
export interface SolverFailure {
  readonly name: string;
  readonly message: string;
}

export type Outcome<Answer = unknown> =
  { answer: Answer; failure?: never } | { answer?: never; failure: SolverFailure };
export type Reply = Outcome | { progress: number };

/** Where the session's questions go. It must not keep the caller waiting. */
export interface Solver {
  /** Once the signal is aborted, nobody wants the outcome. `onProgress` takes a share from 0 to 1. */
  ask(question: Question, signal: AbortSignal, onProgress: (share: number) => void): Promise<Outcome>;
  /** How many questions it can work on at once. By default, one. */
  readonly coreCount?: number;
  /** Called when a question is likely soon, so that a thread can start early. */
  prepare?(): void;
  close?(): void;
}

/** Enough for a hint and the probabilities at once. */
const MAX_IDLE_THREADS = 2;
/** More are kept only this long after an answer, in case it was one of a long series. */
const SPARE_THREADS_MS = 3000;

/** A worker or a thread that passes each question to `answer`. */
interface SolverThread {
  send(question: Question): void;
  stop(): void;
}

type StartThread = (onReply: (reply: Reply) => void, onDeath: (message: string) => void) => SolverThread;

/** Each question has a thread to itself, so a long review keeps no hint waiting. A thread that is done is used again. */
export function pooledSolver(startThread: StartThread, coreCount: number): Solver {
  const idle = new Set<SolverThread>();
  const listeners = new Map<SolverThread, (reply: Reply) => void>();
  let trimming: ReturnType<typeof setTimeout> | undefined;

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

  function keepIdle(thread: SolverThread): void {
    idle.add(thread);
    if (idle.size <= MAX_IDLE_THREADS) return;
    clearTimeout(trimming);
    trimming = setTimeout(() => [...idle].slice(MAX_IDLE_THREADS).forEach(stop), SPARE_THREADS_MS);
  }

  return {
    coreCount,
    ask: (question, signal, onProgress) =>
      new Promise((resolve) => {
        const thread = idleThread();
        // The solver is synchronous, so only ending its thread stops it.
        const cancel = (): void => stop(thread);
        signal.addEventListener('abort', cancel);
        idle.delete(thread);
        listeners.set(thread, (reply) => {
          if ('progress' in reply) return onProgress(reply.progress);
          signal.removeEventListener('abort', cancel);
          listeners.delete(thread);
          keepIdle(thread);
          resolve(reply);
        });
        thread.send(question);
      }),
    prepare: idleThread,
    close() {
      clearTimeout(trimming);
      idle.forEach(stop);
    },
  };
}
