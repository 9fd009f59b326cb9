/** The entry point of the thread that looks for a no-guess board, so that keys are still answered meanwhile. */
import { parentPort, workerData } from 'node:worker_threads';
import type { MineLayout } from '../../model/layout.ts';
import { searchNoGuess } from '../../solver/generating/generateNoGuess.ts';

export type SearchMessage = { progress: number } | { layout: MineLayout | undefined };

const send = (message: SearchMessage): void => parentPort?.postMessage(message);
send({ layout: searchNoGuess(workerData, (progress) => send({ progress })) });
