import type { Coordinate } from './layout.ts';

/** A source of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** Chooses where the mines go. The candidates are the cells that the first-click rule leaves free for them. */
export type MinePlacer = (candidates: readonly Coordinate[], mineCount: number) => readonly Coordinate[];

/**
 * A partial Fisher–Yates shuffle. Every layout is equally likely, and since no cell can be
 * drawn twice, a crowded board or a poor source of randomness cannot make it loop.
 */
// biome-ignore lint/nursery/noJsRestrictedProperties: the one default, for callers who pass no randomness
export function randomPlacer(random: Random = Math.random): MinePlacer {
  return (candidates, mineCount) => {
    const deck = [...candidates];
    for (let drawn = 0; drawn < mineCount; drawn++) {
      const pick = Math.min(drawn + Math.floor(random() * (deck.length - drawn)), deck.length - 1);
      [deck[drawn], deck[pick]] = [deck[pick], deck[drawn]];
    }
    return deck.slice(0, mineCount);
  };
}
