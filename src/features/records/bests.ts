/** Personal bests: of ranked wins and of the player's own imports, on one board. */

import { efficiencyOf, speedOf, withRates } from '../../history/figures.ts';
import { countsForBests, type PastGame, type Result } from '../../history/results.ts';
import { toSeconds } from '../../history/Stopwatch.ts';
import { groupsOf, mean } from '../../history/statistics.ts';

const LISTED = 10;
const AVERAGED = [5, 12, 100];
/** Boards are alike when their 3BVs differ by this share, or by `least`, at most. */
const LIKE_BBBV = { share: 0.05, least: 2 };

/** The lower the better. Undefined for a win that does not compete. */
const SCORES = {
  time: ({ time }: Result) => toSeconds(time),
  flagless: ({ time, flagless }: Result) => (flagless ? toSeconds(time) : undefined),
  speed: (win: Result) => (win.time > 0 ? -Number(speedOf(win)) : undefined),
  efficiency: (win: Result) => (win.clicks > 0 ? -Number(efficiencyOf(win)) : undefined),
};
export type BestKind = keyof typeof SCORES;
export const BEST_KINDS = Object.keys(SCORES) as BestKind[];

type Lists = Readonly<Record<BestKind, readonly PastGame[]>>;

export interface PersonalBests {
  /** The best first. `byBbbv` has the best time at each 3BV, from the lowest 3BV up. */
  readonly bests: Lists & { readonly byBbbv: readonly PastGame[] };
  /** Each win that was a best when it was played, the oldest first. */
  readonly pastBests: Lists;
  /** The mean seconds of the latest wins, for each count that there are enough wins for. */
  readonly averages: readonly { readonly wins: number; readonly seconds: number }[];
}

/** The best `count`, the best first, and of equals the earlier. One pass is much quicker than sorting a lifetime's wins. */
function ranked(kind: BestKind, wins: readonly Result[], count = 1): Result[] {
  const best: { win: Result; score: number }[] = [];
  for (const win of wins) {
    const score = SCORES[kind](win);
    if (score === undefined || score > best[count - 1]?.score) continue;
    best.push({ win, score });
    best.sort((a, b) => a.score - b.score || a.win.date - b.win.date).splice(count);
  }
  return best.map(({ win }) => win);
}

function pastBestsOf(kind: BestKind, wins: readonly Result[]): Result[] {
  let best = Infinity;
  return wins.filter((win) => {
    const score = SCORES[kind](win) ?? Infinity;
    if (score >= best) return false;
    best = score;
    return true;
  });
}

/** Takes one board's results, oldest first. */
export function bestsOf(results: readonly Result[]): PersonalBests {
  const wins = results.filter(countsForBests);
  const lists = (listOf: (kind: BestKind) => Result[]): Lists =>
    Object.fromEntries(BEST_KINDS.map((kind) => [kind, listOf(kind).map(withRates)])) as Record<BestKind, PastGame[]>;
  const byBbbv = groupsOf(wins, ({ bbbv }) => bbbv).flatMap((alike) => ranked('time', alike).map(withRates));
  return {
    bests: { ...lists((kind) => ranked(kind, wins, LISTED)), byBbbv: byBbbv.sort((a, b) => a.bbbv - b.bbbv) },
    pastBests: lists((kind) => pastBestsOf(kind, wins)),
    averages: AVERAGED.filter((count) => count <= wins.length).map((count) => ({
      wins: count,
      seconds: toSeconds(mean(wins.slice(-count), ({ time }) => time)),
    })),
  };
}

export interface Standing {
  /** The bests that the win has beaten, each with the game that held it. `bbbv` is the best time at its own 3BV. */
  readonly beaten: readonly { readonly kind: BestKind | 'bbbv'; readonly previous: PastGame }[];
  /** The best time of the other wins, in seconds. */
  readonly bestSeconds?: number;
  /** Its place by time among the wins whose 3BV is from `least` to `most`, itself included. */
  readonly alike: { readonly place: number; readonly count: number; readonly least: number; readonly most: number };
}

/** Takes all the results on the win's board. */
export function standingOf(win: Result, results: readonly Result[]): Standing {
  const others = results.filter((other) => countsForBests(other) && other.id !== win.id);
  const beats = (kind: BestKind, rivals: readonly Result[]): PastGame[] =>
    ranked(kind, rivals)
      .filter((best) => (SCORES[kind](win) ?? Infinity) < Number(SCORES[kind](best)))
      .map(withRates);
  const sameBbbv = others.filter(({ bbbv }) => bbbv === win.bbbv);
  const reach = Math.max(Math.round(win.bbbv * LIKE_BBBV.share), LIKE_BBBV.least);
  const alike = others.filter(({ bbbv }) => Math.abs(bbbv - win.bbbv) <= reach);
  const [best] = ranked('time', others);
  return {
    beaten: [
      ...BEST_KINDS.flatMap((kind) => beats(kind, others).map((previous) => ({ kind, previous }))),
      ...beats('time', sameBbbv).map((previous) => ({ kind: 'bbbv' as const, previous })),
    ],
    bestSeconds: best && toSeconds(best.time),
    alike: {
      place: alike.filter((other) => SCORES.time(other) < SCORES.time(win)).length + 1,
      count: alike.length + 1,
      least: Math.max(win.bbbv - reach, 1),
      most: win.bbbv + reach,
    },
  };
}
