/** Games lost: what each kind of mistake costs. A risk counts whether or not it was fatal, which needs far fewer games. */

import { type Cause, isOpeningClick } from '../../coach/causes.ts';
import type { Topic } from '../../coach/patterns.ts';
import { groupsOf, highest, sum } from '../../history/statistics.ts';
import type { JudgedGame } from '../judging/Judge.ts';

const MOMENTS_OF_A_KIND = 5;

export interface MistakeKind {
  /** What would have avoided it, and what the move most often was. */
  readonly topic: Topic;
  readonly cause: Exclude<Cause, 'luck'>;
  readonly times: number;
  /** In games of a hundred. */
  readonly price: number;
  /** The riskiest, and of those the latest. */
  readonly moments: readonly { id: string; date: number; move: number; extraRisk: number }[];
}

export interface GamesLost {
  /** Those that it is about, which leaves out the ones lost to opening clicks; and how many of them were lost. */
  readonly games: number;
  readonly losses: number;
  readonly avoidable: number;
  /** The costliest first. */
  readonly kinds: readonly MistakeKind[];
  /** The price of the guesses that no better play would have avoided. */
  readonly luck: number;
}

export function gamesLost(judged: readonly JudgedGame[]): GamesLost {
  const games = judged.filter(({ cause, time }) => !cause || !isOpeningClick(cause, time));
  const inAHundred = (risk: number): number => (100 * risk) / (games.length || 1);
  const all = games.toReversed().flatMap(({ id, date, mistakes }) => mistakes.map((each) => ({ ...each, id, date })));
  const riskOf = (mistakes: typeof all): number => sum(mistakes, ({ extraRisk }) => extraRisk);
  const kinds = groupsOf(all, ({ topic }) => topic).map((mistakes): MistakeKind => {
    const [[{ topic, cause }]] = highest(
      groupsOf(mistakes, (each) => each.cause),
      1,
      riskOf,
    );
    const riskiest = highest(mistakes, MOMENTS_OF_A_KIND, ({ extraRisk }) => extraRisk);
    const moments = riskiest.map(({ id, date, move, extraRisk }) => ({ id, date, move, extraRisk }));
    return { topic, cause, times: mistakes.length, price: inAHundred(riskOf(mistakes)), moments };
  });
  return {
    games: games.length,
    losses: games.filter(({ won }) => !won).length,
    avoidable: games.filter(({ cause }) => cause && cause !== 'luck').length,
    kinds: highest(kinds, Infinity, ({ price }) => price),
    luck: inAHundred(sum(games, ({ luck }) => luck)),
  };
}
