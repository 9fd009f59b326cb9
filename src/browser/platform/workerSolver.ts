import { pooledSolver, type Solver } from '../../session/parts/Solver.ts';

/** The solver off a page's main thread. `startWorker` makes a worker of `minesweeper-mvc/worker`, as the bundler wants. */
export function workerSolver(
  startWorker: () => Pick<Worker, 'addEventListener' | 'postMessage' | 'terminate'>,
): Solver {
  return pooledSolver((onReply, onDeath) => {
    const worker = startWorker();
    const died = (): void => onDeath('The worker has stopped.');
    worker.addEventListener('error', died);
    worker.addEventListener('message', ({ data }) => {
      if ('lock' in data) void navigator.locks.request(data.lock, died);
      else onReply(data);
    });
    return { send: (question) => worker.postMessage(question), stop: () => worker.terminate() };
  }, globalThis.navigator?.hardwareConcurrency);
}
