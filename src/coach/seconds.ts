/** Shares out the time of games among needed clicks, extra clicks, travel, reading and pauses. */
import type { SavedGame } from '../history/savedGame.ts';
import { highest, smoothMedian, sum } from '../history/statistics.ts';
import type { Credit } from './credit.ts';
import { distanceBetween } from './distance.ts';
import { isEasy, type Pattern } from './patterns.ts';

export const PARTS = ['clicking', 'extraClicks', 'travel', 'reading', 'pauses'] as const;
export type Part = (typeof PARTS)[number];
export type Parts = Readonly<Record<Part, number>>;

/** The furthest distance of each band that has a rate of its own. The first band is that of touching cells. */
const BANDS = [1, 2, 3, 5, 8, 13, Infinity];
/** A band with fewer easy moves than this takes the rate of the one before. */
const ENOUGH_MOVES = 5;
const NOTICEABLE_SECONDS = 0.1;

/** A move after the first. */
export interface TimedStep {
  /** Its index among the game's moves. */
  readonly move: number;
  /** Milliseconds, and cells, since the move before. */
  readonly gap: number;
  readonly distance: number;
  readonly credit: Credit;
}

export interface TimedGame {
  readonly steps: readonly TimedStep[];
  /** In milliseconds. */
  readonly time: number;
  /** The clicks that the board needs in the game's style, and those that were made, the wasted ones too. */
  readonly needed: number;
  readonly clicks: number;
}

/** The milliseconds that an easy move takes a player, by its distance. */
export type Pace = (distance: number) => number;

export function stepsOf({ moves }: SavedGame, credits: readonly Credit[]): TimedStep[] {
  return moves.slice(1).map((next, index) => ({
    move: index + 1,
    gap: next.time - moves[index].time,
    distance: distanceBetween(moves[index], next),
    credit: credits[index + 1],
  }));
}

/** Whether the move took two numbers or more, or was a guess. */
export function needsReading({ credit }: TimedStep): boolean {
  return credit === 'guess' || (credit !== 'other' && !isEasy(credit));
}

/** From medians, so that a few long pauses do not change it. A longer way never takes less time. */
export function paceOf(games: readonly TimedGame[]): Pace {
  const bandOf = (distance: number): number => BANDS.findIndex((furthest) => distance <= furthest);
  const gaps = BANDS.map((): number[] => []);
  for (const { steps } of games)
    for (const step of steps)
      if (step.credit !== 'other' && !needsReading(step)) gaps[bandOf(step.distance)].push(step.gap);
  let rate = smoothMedian(gaps.find(({ length }) => length >= ENOUGH_MOVES) ?? gaps.flat());
  const rates = gaps.map((band) => {
    if (band.length >= ENOUGH_MOVES) rate = Math.max(rate, smoothMedian(band));
    return rate;
  });
  return (distance) => rates[bandOf(distance)];
}

/** The seconds of the games together. The parts add up to their time, and none is negative. */
export function partsOf(games: readonly TimedGame[], pace: Pace): Parts {
  const steps = games.flatMap((game) => game.steps);
  const click = pace(1);
  let left = sum(games, ({ time }) => time);
  const take = (milliseconds: number): number => {
    const taken = Math.max(Math.min(milliseconds, left), 0);
    left -= taken;
    return taken / 1000;
  };
  // The first click starts the clock, and so takes no time.
  const clicking = take(click * sum(games, ({ needed, clicks }) => Math.min(needed, clicks) - 1));
  const travel = take(sum(steps, ({ distance }) => pace(distance) - click));
  const reading = take(sum(steps.filter(needsReading), ({ gap, distance }) => gap - pace(distance)));
  const extraClicks = take(click * sum(games, ({ needed, clicks }) => Math.max(clicks - needed, 0)));
  return { clicking, extraClicks, travel, reading, pauses: take(left) };
}

/** A move that took time, and the seconds of it that went to one part. */
export interface Cost {
  readonly move: number;
  readonly part: Part;
  readonly seconds: number;
  /** What was being read. */
  readonly pattern?: Pattern | 'guess';
}

/** The moves of a game that spent most on travel, on reading and on pauses: up to `count` of each, the costliest first. */
export function costliestMoves({ steps }: TimedGame, pace: Pace, count: number): Cost[] {
  const costs = steps.flatMap((step): Cost[] => {
    const { move, gap, distance, credit } = step;
    const rest = (gap - pace(distance)) / 1000;
    const pattern = typeof credit === 'object' ? credit.pattern : 'guess';
    return [
      { move, part: 'travel', seconds: (Math.min(gap, pace(distance)) - pace(1)) / 1000 },
      needsReading(step) ? { move, part: 'reading', seconds: rest, pattern } : { move, part: 'pauses', seconds: rest },
    ];
  });
  const costliest = (part: Part): Cost[] =>
    highest(
      costs.filter((cost) => cost.part === part && cost.seconds >= NOTICEABLE_SECONDS),
      count,
      ({ seconds }) => seconds,
    );
  return PARTS.flatMap(costliest);
}

export function mapParts(value: (part: Part) => number): Parts {
  return Object.fromEntries(PARTS.map((part) => [part, value(part)])) as Parts;
}
