/** Seconds spent: where the time of a board's wins goes, and what would change it. */

import type { Pattern } from '../../coach/patterns.ts';
import {
  type Cost,
  costliestMoves,
  mapParts,
  needsReading,
  PARTS,
  type Pace,
  type Parts,
  paceOf,
  partsOf,
} from '../../coach/seconds.ts';
import { monthAt } from '../../history/days.ts';
import { boardKey, canBeJudged, isUnaided, type Result } from '../../history/results.ts';
import { groupsOf, highest, mean, sum } from '../../history/statistics.ts';
import type { Judge, JudgedGame } from '../judging/Judge.ts';

const LATEST_WINS = 100;
/** With fewer wins, the fastest quarter is too few games to learn from, and a month too few to compare. */
export const ENOUGH_WINS = { quarter: 30, month: 10 };
const MOMENTS_OF_A_PART = 5;

/** The mean of some wins. The parts add up to the seconds. */
export interface Budget {
  readonly games: number;
  readonly seconds: number;
  readonly parts: Parts;
}

/** A place in one of the player's games. Without a `move`, it is about the whole game. */
export type Moment = Omit<Cost, 'move'> & { readonly id: string; readonly date: number; readonly move?: number };

export interface SecondsSpent {
  readonly budget: Budget;
  /** The budget's `reading`, by what was read, the costliest first. `uses` and `seconds` are for a game. */
  readonly reading: readonly { readonly pattern: Pattern | 'guess'; readonly uses: number; readonly seconds: number }[];
  /** The costliest of each part, and of each pattern. */
  readonly moments: readonly Moment[];
  /** Both at the 3BV of the rest. `margin` is how far, in seconds, their parts can differ by chance. */
  readonly quarter: { readonly fastest: Budget; readonly rest: Budget; readonly margin: number } | null;
  /** The last two months with enough wins, both at the 3BV of the later. A month is written as `2027-01`. */
  readonly months: readonly (Budget & { readonly month: string })[];
}

/** A game with help says little of its player's speed, so such wins count only where there are no others. */
function timedWins(games: readonly Result[]): Result[] {
  const wins = games.filter((game) => game.won && game.time > 0 && canBeJudged(game));
  return wins.some(isUnaided) ? wins.filter(isUnaided) : wins;
}

export function latestWins(games: readonly Result[]): Result[] {
  return timedWins(games).slice(-LATEST_WINS);
}

const monthOf = ({ date }: Result): string => monthAt(date);

/** The latest wins of the last two months that have enough, the earlier month first. Empty if there are not two. */
export function monthsOf(games: readonly Result[]): Result[][] {
  const months = groupsOf(timedWins(games), monthOf).filter(({ length }) => length >= ENOUGH_WINS.month);
  months.sort(([a], [b]) => a.date - b.date);
  return months.length < 2 ? [] : months.slice(-2).map((wins) => wins.slice(-LATEST_WINS));
}

/** A player has one pace on each board with flags, and another without. */
function byPace(games: readonly JudgedGame[]): { games: JudgedGame[]; pace: Pace }[] {
  const groups = groupsOf(games, (game) => boardKey(game) + (game.zini === undefined));
  return groups.map((group) => ({ games: group, pace: paceOf(group) }));
}

/** Each move that took two numbers or more, or was a guess, with the seconds that it took beyond an easy move. */
export function readingsIn(games: readonly JudgedGame[]) {
  return byPace(games).flatMap(({ games: group, pace }) =>
    group
      .flatMap(({ steps }) => steps.filter(needsReading))
      .map(({ credit, gap, distance }) => ({
        ...(typeof credit === 'object' ? credit : { pattern: 'guess' as const, reduced: false }),
        seconds: (gap - pace(distance)) / 1000,
      })),
  );
}

export function budgetOf(wins: readonly JudgedGame[], scale = 1): Budget {
  const totals = byPace(wins).map(({ games, pace }) => partsOf(games, pace));
  const parts = mapParts((part) => (scale * sum(totals, (total) => total[part])) / (wins.length || 1));
  return { games: wins.length, seconds: sum(PARTS, (part) => parts[part]), parts };
}

/** Takes one board's results, oldest first. */
export function secondsSpent(games: readonly Result[], judge: Judge): SecondsSpent {
  const wins = judge.judged(latestWins(games));
  const reading = groupsOf(readingsIn(wins), ({ pattern }) => pattern).map((readings) => ({
    pattern: readings[0].pattern,
    uses: readings.length / wins.length,
    seconds: Math.max(sum(readings, ({ seconds }) => seconds) / wins.length, 0),
  }));
  const [earlier, later] = monthsOf(games).map((month) => judge.judged(month));
  const months = earlier?.length && later?.length ? [earlier, later] : [];
  return {
    budget: budgetOf(wins),
    reading: highest(reading, Infinity, ({ seconds }) => seconds),
    moments: momentsIn(wins),
    quarter: wins.length >= ENOUGH_WINS.quarter ? fastestQuarter(wins) : null,
    months: months.map((month) => ({ month: monthOf(month[0]), ...budgetAt3bvOf(later, month, slopeIn(months)) })),
  };
}

const bbbvOf = (wins: readonly Result[]): number => mean(wins, ({ bbbv }) => bbbv);
const timeOf = (wins: readonly Result[]): number => mean(wins, ({ time }) => time);

/** The milliseconds that one more 3BV takes, by least squares within each group. */
function slopeIn(groups: readonly (readonly Result[])[]): number {
  const offsets = groups.flatMap((wins) => {
    const bbbv = bbbvOf(wins);
    const time = timeOf(wins);
    return wins.map((win) => ({ bbbv: win.bbbv - bbbv, time: win.time - time }));
  });
  return Math.max(sum(offsets, ({ bbbv, time }) => bbbv * time) / (sum(offsets, ({ bbbv }) => bbbv ** 2) || 1), 0);
}

/** The budget of some wins, had their boards been as much work as those of the others. */
function budgetAt3bvOf(others: readonly Result[], wins: readonly JudgedGame[], slope: number): Budget {
  return budgetOf(wins, Math.max(1 + (slope * (bbbvOf(others) - bbbvOf(wins))) / timeOf(wins), 0));
}

/** Each style has a fastest quarter of its own, or the comparison would only be one of flagged with flagless play. */
function fastestQuarter(wins: readonly JudgedGame[]): SecondsSpent['quarter'] {
  const styles = byPace(wins).map(({ games }) => games);
  const slope = slopeIn(styles);
  const ranked = styles.map((games) => {
    const time = timeOf(games) - slope * bbbvOf(games);
    const lags = games.map((game) => ({ game, lag: game.time - slope * game.bbbv - time }));
    return lags.sort((a, b) => a.lag - b.lag);
  });
  const fastest = ranked.flatMap((lags) => lags.slice(0, Math.round(lags.length / 4)).map(({ game }) => game));
  const rest = wins.filter((win) => !fastest.includes(win));
  const variance = mean(ranked.flat(), ({ lag }) => (lag / 1000) ** 2);
  // Three standard errors of the difference between the two means. With two, halves of one real month often disagree.
  const margin = 3 * Math.sqrt(variance / fastest.length + variance / rest.length);
  return { fastest: budgetAt3bvOf(rest, fastest, slope), rest: budgetOf(rest), margin };
}

/** A game gives at most one moment to each part. Clicks are spread over a game, so those parts have its total. */
function momentsIn(wins: readonly JudgedGame[]): Moment[] {
  const all = wins.flatMap((game): Moment[] => {
    // The game's own pace, so that its review has the same moments.
    const pace = paceOf([game]);
    const own = partsOf([game], pace);
    const clicks = (['clicking', 'extraClicks'] as const).map((part) => ({ part, seconds: own[part] }));
    return [...clicks, ...costliestMoves(game, pace, 1)].map((cost) => ({ id: game.id, date: game.date, ...cost }));
  });
  const groups = groupsOf(
    all.filter(({ seconds }) => seconds > 0),
    ({ part, pattern }) => part + pattern,
  );
  return groups.flatMap((moments) => highest(moments, MOMENTS_OF_A_PART, ({ seconds }) => seconds));
}

/** What the fastest quarter saves on each part. */
export function savingsOf({ fastest, rest }: NonNullable<SecondsSpent['quarter']>): Parts {
  return mapParts((part) => rest.parts[part] - fastest.parts[part]);
}

/**
 * The seconds to take from each part to reach a target. It first takes what the player's fastest quarter already saves,
 * and then the same share of all that is left.
 */
export function routeTo(target: number, { budget, quarter }: SecondsSpent): Parts {
  const wanted = Math.max(budget.seconds - target, 0);
  // The budget is the mean of all wins, of which the rest are three quarters.
  const shown = mapParts((part) =>
    quarter ? Math.min(Math.max(0.75 * savingsOf(quarter)[part], 0), budget.parts[part]) : 0,
  );
  const shownSeconds = sum(PARTS, (part) => shown[part]);
  if (wanted <= shownSeconds) return mapParts((part) => (shown[part] * wanted) / (shownSeconds || 1));
  const share = (wanted - shownSeconds) / (budget.seconds - shownSeconds);
  return mapParts((part) => shown[part] + share * (budget.parts[part] - shown[part]));
}

/** A round time that is a little under the present one. */
export function nextTarget({ seconds }: Budget): number {
  const step = [10, 5, 1].find((size) => seconds >= 8 * size) ?? 0.5;
  return Math.max(step * Math.ceil(seconds / step - 1.3), step);
}
