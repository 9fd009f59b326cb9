import { answer } from '../../session/solverJobs.ts';

addEventListener('message', ({ data }) => answer(data, (reply) => postMessage(reply)));

// A worker that is killed sends no event, so it holds a lock, whose release tells the page. Plain http has no locks.
const lock = `solver-${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
