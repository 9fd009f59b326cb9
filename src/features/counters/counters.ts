/** The running figures of the game on the board. Those that depend on unopened cells are left out of a ranked game. */

import { measureBoard, secondsOnCourse, speedOf } from '../../history/figures.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { LiveGame } from '../../session/parts/LiveGame.ts';

export interface Counters extends Readonly<SavedGame['clicks']> {
  /** Milliseconds. */
  readonly time: number;
  readonly clicksPerSecond?: number;
  /** These are absent until the game is practice, or over. */
  readonly bbbv?: number;
  readonly solvedBbbv?: number;
  readonly speed?: number;
  readonly onCourse?: number;
}

/** Returns the function that reads the counters. It is quick enough to call for every frame. */
export function followCounters({ model, recorder }: Pick<LiveGame, 'model' | 'recorder'>): () => Counters {
  let board: ReturnType<typeof measureBoard> | undefined;
  model.subscribe(({ kind }) => {
    if (kind !== 'mark') board = undefined;
  });
  return () => {
    const { clicks, ranked } = recorder.facts;
    const time = recorder.elapsed;
    const clicksPerSecond = time > 0 ? (1000 * (clicks.left + clicks.right + clicks.chord)) / time : undefined;
    const visible = { time, ...clicks, clicksPerSecond };
    if (model.status === 'ready' || (ranked && !model.hasEnded())) return visible;
    board ??= measureBoard(model);
    const { bbbv, solvedBbbv } = board;
    return {
      ...visible,
      bbbv,
      solvedBbbv,
      speed: speedOf({ solvedBbbv, time }),
      onCourse: secondsOnCourse({ ...board, time }),
    };
  };
}
