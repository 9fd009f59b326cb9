/** Adds up a player's latest games, and names what most needs practice. */

import type { Cause } from '../../coach/causes.ts';
import { isMedium, PATTERNS, type Pattern, type Topic } from '../../coach/patterns.ts';
import type { Assessment, Sightings } from '../judging/assessment.ts';
import { ENOUGH_GAMES, median } from './trends.ts';

/** A mistake is a habit when it has been made so often, and at so large a share of its chances. */
const HABIT = { times: 3, share: 0.15 };
/** Reducing is slow when it takes so many times as long as the plain patterns, each seen at least so often. */
const SLOW = { ratio: 2, sightings: 8 };

export interface Skill {
  /** How often it was the simplest next move, and how often the player took a risk instead. */
  readonly simplest: number;
  readonly missed: number;
  /** Null if it was never played. */
  readonly medianSeconds: number | null;
}

export interface Skills {
  /** How many games this is about, and whether those are enough to tell. */
  readonly assessed: number;
  readonly enough: boolean;
  readonly patterns: Readonly<Record<Pattern, Skill>>;
  /** The medium patterns together, as they stand and where they must be reduced. */
  readonly plain: Skill;
  readonly reduced: Skill;
  readonly guesses: { readonly forced: number; readonly poor: number };
  /** Null if nothing stands out, or there are too few games. */
  readonly weakness: Topic | null;
}

export function skillsOf(games: readonly (Assessment & { cause?: Cause })[]): Skills {
  const sightings = games.flatMap((game) => game.sightings);
  const skill = (counts: (each: Sightings) => boolean): Skill => skillOf(sightings.filter(counts));
  const patterns = Object.fromEntries(
    PATTERNS.map((name) => [name, skill(({ pattern }) => pattern === name)]),
  ) as Skills['patterns'];
  const plain = skill((each) => isMedium(each) && !each.reduced);
  const reduced = skill((each) => isMedium(each) && each.reduced);
  const guesses = {
    forced: games.reduce((sum, game) => sum + game.guesses, 0),
    poor: games.flatMap((game) => game.poorGuesses).length,
  };

  const mistakes: [topic: Topic, times: number, chances: number][] = [
    ...PATTERNS.map((name): [Topic, number, number] => [name, patterns[name].missed, patterns[name].simplest]),
    ['guessing', guesses.poor, guesses.forced],
    ['flags', games.filter(({ cause }) => cause === 'wrongFlag').length, games.length],
  ];
  const [worst] = mistakes
    .filter(([, times, chances]) => times >= HABIT.times && times >= HABIT.share * chances)
    .sort(([, a], [, b]) => b - a);
  const isSlow =
    [plain, reduced].every(({ simplest, missed }) => simplest - missed >= SLOW.sightings) &&
    Number(reduced.medianSeconds) > SLOW.ratio * Number(plain.medianSeconds);
  const enough = games.length >= ENOUGH_GAMES;
  const weakness = enough ? (worst?.[0] ?? (isSlow ? 'reduced' : null)) : null;
  return { assessed: games.length, enough, patterns, plain, reduced, guesses, weakness };
}

function skillOf(sightings: readonly Sightings[]): Skill {
  const times = sightings.flatMap((each) => each.times);
  const missed = sightings.flatMap((each) => each.missed).length;
  return { simplest: times.length + missed, missed, medianSeconds: median(times.map((time) => time / 1000)) ?? null };
}
