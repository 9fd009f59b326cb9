import { study } from '../../coach/study.ts';
import { gameAt } from '../../formats/practice.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import { countClosed, type Fragment } from '../../solver/position.ts';
import { sampleMines } from '../../solver/sampleMines.ts';
import { seededRandom } from '../../solver/seededRandom.ts';
import { surround } from '../../solver/surround.ts';

export const editorJobs = { study, dealFrom };

/** A practice game that stands at the position. Beyond an open edge it has one more line of cells. */
function dealFrom(fragment: Fragment, seed: number): SavedGame | undefined {
  const { position } = surround(fragment);
  const random = seededRandom(seed);
  // Where the total is unknown, a layout may come out with no mine, or with nothing left to open.
  for (let tries = 0; tries < 50; tries++) {
    const mines = sampleMines(position, random);
    if (!mines) break;
    const hasSafeCell = mines.length < countClosed(position.cells);
    const game = hasSafeCell && gameAt({ ...position, mineCount: mines.length }, mines);
    if (game) return game;
  }
  return undefined;
}
