import { answer } from '../../session/solverJobs.ts';

addEventListener('message', ({ data }) => answer(data, (reply) => postMessage(reply)));

// A worker that is killed sends no event, so it holds a lock, and the page sees when that is released. Plain http has no locks.
const lock = `solver-${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
