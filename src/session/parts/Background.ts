import type { Answers, Outcome } from '../solverJobs.ts';
import type { Solver } from './Solver.ts';

type AnswerTo<Name extends keyof Answers> = ReturnType<Answers[Name]>;

export interface Asked<Answer = unknown> {
  /** Undefined if the question was cancelled. */
  readonly outcome: Promise<Outcome<Answer> | undefined>;
  cancel(): void;
}

/** All that the session has going on between commands: timers, questions to the solver, and work on the store. */
export class Background {
  isClosed = false;
  readonly #solver: Solver;
  readonly #run: (command: () => void) => void;
  readonly #tasks = new Set<Promise<unknown>>();
  readonly #cancels = new Set<() => void>();

  /** What comes back from the background is a command like any other, and is given to `run`. */
  constructor(solver: Solver, run: (command: () => void) => void) {
    this.#solver = solver;
    this.#run = run;
  }

  /** Has `settled` wait for the task. */
  track<Value>(task: Promise<Value>): Promise<Value> {
    const tracked: Promise<Value> = task.finally(() => this.#tasks.delete(tracked));
    this.#tasks.add(tracked);
    return tracked;
  }

  /** Returns the function that cancels the timer. */
  after(milliseconds: number, command: () => void): () => void {
    if (this.isClosed) return () => {};
    // biome-ignore lint/style/noRestrictedGlobals: the session's one timer, which pages and Node both have
    const timer = setTimeout(() => {
      cancel();
      this.#run(command);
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
  ask<Name extends keyof Answers>(
    name: Name,
    args: unknown[] & Partial<Parameters<Answers[Name]>>,
    onOutcome: (outcome: Outcome<AnswerTo<Name>>) => void = () => {},
    onProgress: (share: number) => void = () => {},
  ): Asked<AnswerTo<Name>> {
    const request = new AbortController();
    const { signal } = request;
    const cancel = (): void => request.abort();
    const answered = new Promise<Outcome | undefined>((resolve) => {
      if (this.isClosed) return resolve(undefined);
      signal.addEventListener('abort', () => resolve(undefined));
      const report = (share: number): void => this.#run(() => signal.aborted || onProgress(share));
      this.#solver.ask({ name, args }, signal, report).then(resolve, (error) => {
        resolve({ failure: { name: 'Error', message: String(error?.message ?? error) } });
      });
    }) as Asked<AnswerTo<Name>>['outcome'];
    this.#cancels.add(cancel);
    const outcome = answered.then((given) => {
      this.#cancels.delete(cancel);
      if (!given || signal.aborted) return undefined;
      this.#run(() => onOutcome(given));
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
