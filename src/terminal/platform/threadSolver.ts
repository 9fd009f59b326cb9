import { pooledSolver, type Solver } from '../../session/parts/Solver.ts';

/** Both the library's build and the command's put it beside this file. */
const THREAD = 'solverThread.js';

/** The solver off Node's main thread, so that keys and signals are still answered. */
export function threadSolver(): Solver {
  // Not imported, so that a page can load the library.
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  const { availableParallelism } = process.getBuiltinModule('node:os');
  return pooledSolver((onReply, onFailure) => {
    const worker = new Worker(new URL(/* @vite-ignore */ THREAD, import.meta.url), { execArgv: [] });
    worker.on('error', (error) => onFailure(error.message)).on('exit', () => onFailure('The thread has stopped.'));
    worker.on('message', (reply) => {
      // Only a thread that is at work keeps the program running.
      if (!('progress' in reply)) worker.unref();
      onReply(reply);
    });
    worker.unref();
    return {
      send(question) {
        worker.ref();
        worker.postMessage(question);
      },
      stop: () => void worker.terminate(),
    };
  }, availableParallelism());
}
