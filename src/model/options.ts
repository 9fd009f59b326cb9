import type { Coordinate } from './layout.ts';
import { checkOptionNames } from './settings.ts';

/** A source of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** Chooses where the mines go. The candidates are the cells that the first-click rule leaves free for them. */
export type MinePlacer = (candidates: readonly Coordinate[], mineCount: number) => readonly Coordinate[];

export interface ModelOptions {
  /** Whether marking passes through a question mark. */
  questionMarks: boolean;
  /** Whether the first open keeps its neighbours free of mines too, and not just itself. */
  safeNeighbours: boolean;
  /** Asked where the mines are to go, at the first open. */
  placeMines: MinePlacer;
}

export type GivenOptions = Partial<ModelOptions> & { random?: Random };

/** The classic page gives no options, and so has all of these defaults. */
export function withDefaults(given: GivenOptions): ModelOptions {
  const names = ['questionMarks', 'safeNeighbours', 'placeMines', 'random'];
  checkOptionNames(given, names, 'For another size, call startGame(rowCount, columnCount, mineCount).');
  const { questionMarks = true, safeNeighbours = true, placeMines = randomPlacer(given.random) } = given;
  return { questionMarks, safeNeighbours, placeMines };
}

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
