import { LEVELS } from '../../src/index.ts';
import { MemoryStore } from '../../src/library/session.ts';
import { seededRandom } from '../../src/solver/seededRandom.ts';
import { flush, open, playOn } from '../session/rig.ts';

let seed = 0;
export const device = (store = new MemoryStore()) =>
  open({ store, random: seededRandom(++seed), options: { settings: LEVELS.intermediate } });

/** Plays a game for each of `ends`: `win`, `lose`, or null to leave it unfinished. */
export async function played(ends, store?) {
  const session = await device(store);
  for (const end of ends) {
    session.actions.startNewGame();
    playOn(session, 2);
    await session.wait(end ? 1000 : 10_000);
    await flush(end?.(session));
  }
  return session;
}
