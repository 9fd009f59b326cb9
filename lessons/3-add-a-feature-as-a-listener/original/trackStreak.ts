import type { ReadonlyModel } from '../../../src/index.ts';

export interface Streak {
  /** Games won in a row. */
  current: number;
  /** The longest streak so far. */
  best: number;
}

/** Counts wins in a row, and calls `show` with the figures. Returns the function that stops it. */
export function trackStreak(model: ReadonlyModel, show: (streak: Streak) => void): () => void {
  const streak: Streak = { current: 0, best: 0 };
  show(streak);
  return model.subscribe(() => {
    // TODO 1: a win adds one to the streak.
    // TODO 2: a loss ends the streak, but the best stays.
    // TODO 3: so does a new game, when the old one was still being played. Give the listener a parameter: the change.
    show(streak);
  });
}
