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
  /* STARTER 3
  SOLUTION */
  // When a start is announced, the model has already forgotten the old game.
  let wasPlaying = model.status === 'playing';
  // END
  show(streak);
  /* STARTER 3
  return model.subscribe(() => {
    // TODO 1: a win adds one to the streak.
    // TODO 2: a loss ends the streak, but the best stays.
    // TODO 3: so does a new game, when the old one was still being played. Give the listener a parameter: the change.
  SOLUTION */
  return model.subscribe((change) => {
    const gaveUp = change.kind === 'start' && wasPlaying;
    if (model.status === 'won') streak.current++;
    else if (model.status === 'lost' || gaveUp) streak.current = 0;
    streak.best = Math.max(streak.best, streak.current);
    wasPlaying = model.status === 'playing';
    // END
    show(streak);
  });
}
