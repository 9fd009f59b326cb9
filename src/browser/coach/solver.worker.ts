import { expose } from 'comlink';
import { analyse } from '../../solver/analyse.ts';
import { hintFor } from '../../solver/coach/hint.ts';
import { reviewGame } from '../../solver/coach/review.ts';
import { generateNoGuess, searchNoGuess } from '../../solver/generating/generateNoGuess.ts';

/** Takes a lock and never lets go, so that the page can tell by its release that this worker has died. */
function holdLock(name: string): Promise<void> {
  return new Promise((held, refused) => navigator.locks.request(name, () => new Promise(() => held())).catch(refused));
}

const solver = { analyse, hintFor, reviewGame, generateNoGuess, searchNoGuess, holdLock };

export type Solver = typeof solver;
expose(solver);
