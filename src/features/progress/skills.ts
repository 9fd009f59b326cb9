/** How often a player uses each pattern, how often they miss it, and how long it takes them. */

import { isMedium, type Named, PATTERNS, type Pattern } from '../../coach/patterns.ts';
import { median, sum } from '../../history/statistics.ts';
import type { JudgedGame } from '../judging/Judge.ts';
import { readingsIn } from './budget.ts';
import { ENOUGH_GAMES } from './trends.ts';

export interface Skill {
  /** How many moves were credited to it, and how many mistakes were charged to it. */
  readonly used: number;
  readonly missed: number;
  /** Before such a move. Null if there was none. */
  readonly medianSeconds: number | null;
  /** In a game, beyond what easy moves would have taken. */
  readonly extraSeconds: number;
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
}

export function skillsOf(games: readonly JudgedGame[]): Skills {
  const steps = games.flatMap((game) => game.steps);
  const mistakes = games.flatMap((game) => game.mistakes);
  const readings = readingsIn(games);

  function skill(counts: (named: Named) => boolean): Skill {
    const fits = (name: string, reduced: boolean): boolean =>
      PATTERNS.some((pattern) => pattern === name && counts({ pattern, reduced }));
    const gaps = steps
      .filter(({ credit }) => typeof credit === 'object' && counts(credit))
      .map(({ gap }) => gap / 1000);
    const extra = sum(readings, ({ pattern, reduced, seconds }) => (fits(pattern, reduced) ? seconds : 0));
    return {
      used: gaps.length,
      missed: mistakes.filter(({ topic, reduced }) => fits(topic, reduced)).length,
      medianSeconds: median(gaps) ?? null,
      extraSeconds: Math.max(extra / (games.length || 1), 0),
    };
  }

  const patterns = PATTERNS.map((name) => [name, skill(({ pattern }) => pattern === name)]);
  return {
    assessed: games.length,
    enough: games.length >= ENOUGH_GAMES,
    patterns: Object.fromEntries(patterns),
    plain: skill((each) => isMedium(each) && !each.reduced),
    reduced: skill((each) => isMedium(each) && each.reduced),
    guesses: {
      forced: sum(games, ({ guesses }) => guesses),
      poor: mistakes.filter(({ cause }) => cause === 'poorGuess').length,
    },
  };
}
