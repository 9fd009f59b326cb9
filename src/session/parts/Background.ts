import type { Outcome, Solver } from './Solver.ts';

type Job = (...args: never[]) => unknown;

export interface Asked<Answer = unknown> {
  /** Undefined if the question was cancelled. */
  readonly outcome: Promise<Outcome<Answer> | undefined>;
  cancel(): void;
}

/**
 * All that goes on between commands: timers, questions to the solver, and work on the store. A feature names the
 * solver's jobs that it uses as `Jobs`, and so compiles only if solverJobs.ts lists them.
 */
export class Background<Jobs extends Record<keyof Jobs, Job> = object> {
  isClosed = false;
  /** Makes a change as a command of the session, after which the views are told. */
  readonly run: (change: () => void) => void;
  readonly #solver: Solver;
  readonly #tasks = new Set<Promise<unknown>>();
  readonly #cancels = new Set<() => void>();
  #lastEnqueued: Promise<unknown> = Promise.resolve();

  constructor(solver: Solver, run = (change: () => void): void => change()) {
    this.#solver = solver;
    this.run = run;
  }

  get coreCount(): number {
    return this.#solver.coreCount ?? 1;
  }

  /** Has `settled` wait for the task. */
  track<Value>(task: Promise<Value>): Promise<Value> {
    const tracked: Promise<Value> = task.finally(() => this.#tasks.delete(tracked));
    this.#tasks.add(tracked);
    return tracked;
  }

  /** Runs work on the store after all that was enqueued before it, such as the saving of a game that has just ended. */
  readonly enqueue = <Value>(work: () => Promise<Value>): Promise<Value> => {
    const done = this.track(this.#lastEnqueued.then(work));
    this.#lastEnqueued = done.catch(() => {});
    return done;
  };

  /** Resolves when the work that has been enqueued so far is done. */
  queueDrained(): Promise<unknown> {
    return this.#lastEnqueued;
  }

  /** Returns the function that cancels the timer. */
  after(milliseconds: number, command: () => void): () => void {
    if (this.isClosed) return () => {};
    // biome-ignore lint/style/noRestrictedGlobals: the session's one timer, which pages and Node both have
    const timer = setTimeout(() => {
      cancel();
      this.run(command);
    }, milliseconds);
    const cancel = (): void => {
      clearTimeout(timer);
      this.#cancels.delete(cancel);
    };
    this.#cancels.add(cancel);
    // In Node, a ticking clock must not keep the program from ending.
    (timer as { unref?(): void }).unref?.();
    return cancel;
  }

  /** After `cancel`, neither function is called, however late or early the solver's answer comes. */
  ask<Name extends keyof Jobs & string>(
    name: Name,
    args: unknown[] & Partial<Parameters<Jobs[Name]>>,
    onOutcome?: (outcome: Outcome<ReturnType<Jobs[Name]>>) => void,
    onProgress?: (share: number) => void,
  ): Asked<ReturnType<Jobs[Name]>> {
    const request = new AbortController();
    const { signal } = request;
    const cancel = (): void => request.abort();
    const report = (share: number): void =>
      this.run(() => {
        if (!signal.aborted) onProgress?.(share);
      });
    const answered = new Promise<Outcome | undefined>((resolve) => {
      if (this.isClosed) return resolve(undefined);
      signal.addEventListener('abort', () => resolve(undefined));
      this.#solver.ask({ name, args, wantsProgress: Boolean(onProgress) }, signal, report).then(resolve, (error) => {
        resolve({ failure: { name: 'Error', message: String(error?.message ?? error) } });
      });
    }) as Asked<ReturnType<Jobs[Name]>>['outcome'];
    this.#cancels.add(cancel);
    const outcome = answered.then((given) => {
      this.#cancels.delete(cancel);
      if (!given || signal.aborted) return undefined;
      this.run(() => onOutcome?.(given));
      return given;
    });
    return { outcome: this.track(outcome), cancel };
  }

  /** Resolves when no question is open and all is saved. */
  async settled(): Promise<void> {
    while (this.#tasks.size > 0) await Promise.allSettled(this.#tasks);
  }

  /** Cancels every timer and question, and takes no more. Work on the store goes on. */
  close(): void {
    this.isClosed = true;
    for (const cancel of this.#cancels) cancel();
    this.#solver.close?.();
  }
}

/** Rejects if the solver fails, or the session closes first. */
export async function answerOf<Answer>({ outcome }: Asked<Answer>): Promise<Answer> {
  const given = await outcome;
  if (!given || given.failure) throw new Error(given?.failure.message ?? 'The session is closed.');
  return given.answer;
}
