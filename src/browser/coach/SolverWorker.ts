import { type Remote, wrap } from 'comlink';
import { newId } from '../openStore.ts';
import type { Solver } from './solver.worker.ts';
import WorkerScript from './solver.worker.ts?worker';

interface Running {
  readonly worker: Worker;
  readonly solver: Remote<Solver>;
  /** Fails each question that is waiting for its answer. */
  readonly waiting: Set<(error: Error) => void>;
}

/** The solver, off the main thread. It starts at the first question, and again at the first after it has died. */
class SolverWorker {
  #running: Running | undefined;

  /** Rejects if the solver throws, or if the worker dies or is stopped first. */
  ask<Answer>(question: (solver: Remote<Solver>) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const { solver, waiting } = this.start();
      waiting.add(reject);
      void question(solver)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
  }

  start(): Running {
    if (this.#running) return this.#running;
    const worker = new WorkerScript();
    const running: Running = { worker, solver: wrap<Solver>(worker), waiting: new Set() };
    const onDeath = (): void => {
      if (this.#running === running) this.stop();
    };
    worker.addEventListener('error', onDeath);
    // A worker that is killed sends no event. Plain http has no locks, and there only errors are noticed.
    const lock = newId();
    running.solver.holdLock(lock).then(
      () => navigator.locks.request(lock, onDeath),
      () => {},
    );
    this.#running = running;
    return running;
  }

  /** The only way to interrupt the solver, which never looks up from its work. */
  stop(): void {
    const running = this.#running;
    this.#running = undefined;
    running?.worker.terminate();
    for (const fail of running?.waiting ?? []) fail(new Error('The worker has stopped.'));
  }
}

/** Three, so that neither a long review nor a long search for a board keeps a hint waiting. */
export const workers = { advice: new SolverWorker(), review: new SolverWorker(), dealing: new SolverWorker() };
