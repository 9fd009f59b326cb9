/** The entry point of the solver's thread. */
import { parentPort } from 'node:worker_threads';
import { answer } from '../../session/solverJobs.ts';

parentPort?.on('message', (question) => answer(question, (reply) => parentPort?.postMessage(reply)));
