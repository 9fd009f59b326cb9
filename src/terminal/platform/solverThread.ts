/** The entry point of the solver's thread. */
import { parentPort } from 'node:worker_threads';
import { answer } from '../../app/solver/answers.ts';

parentPort?.on('message', (question) => answer(question, (reply) => parentPort?.postMessage(reply)));
