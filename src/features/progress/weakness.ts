/** Names the one thing that most holds a player back, with its price and its evidence. */

import { isMedium, PATTERNS, type Topic } from '../../coach/patterns.ts';
import { highest, median, sum } from '../../history/statistics.ts';
import type { JudgedGame } from '../judging/Judge.ts';
import { readingsIn, type SecondsSpent, savingsOf } from './budget.ts';
import type { GamesLost, MistakeKind } from './gamesLost.ts';
import { ENOUGH_GAMES } from './trends.ts';

/** Mistakes come before speed when this share of the games is lost avoidably, and the costliest was made so often. */
const MISTAKES = { share: 0.25, times: 3 };
/** With fewer such losses, and nothing to say of speed, a mistake is still named if it is so frequent and so costly. */
const HABIT = { times: 4, price: 7, losses: 3 };
/** A pattern is slow when it has been used so often, and lags the others by so many standard errors and seconds. */
const SLOW_PATTERN = { uses: 8, errors: 3, seconds: 0.1 };
/** A smaller share of the time is not worth a drill. */
const LEAST_SAVING = 0.005;

const PART_OF_TOPIC = { efficiency: 'extraClicks', travel: 'travel', pauses: 'pauses' } as const;
type SpeedTopic = keyof typeof PART_OF_TOPIC;

/** `saving` is the seconds a game that can be won back. */
export type Diagnosis =
  | ({ readonly kind: 'mistake' } & Omit<MistakeKind, 'moments'>)
  /** `seconds` is what the part takes of a win on the main board. */
  | { readonly kind: 'speed'; readonly topic: SpeedTopic; readonly saving: number; readonly seconds: number }
  /** `seconds` and `others` are what one use adds to an easy move, of this pattern and of those like it. */
  | {
      readonly kind: 'pattern';
      readonly topic: Topic;
      readonly saving: number;
      readonly seconds: number;
      readonly others: number;
      readonly uses: number;
    }
  | { readonly kind: 'fewGames' | 'fewWins' | 'nothing'; readonly topic: null };

export function diagnose(games: readonly JudgedGame[], lost: GamesLost, main: SecondsSpent | undefined): Diagnosis {
  if (lost.games < ENOUGH_GAMES) return { kind: 'fewGames', topic: null };
  const costliest = lost.kinds.find(({ times }) => times >= MISTAKES.times);
  if (lost.avoidable >= MISTAKES.share * lost.games)
    return costliest ? mistakeOf(costliest) : { kind: 'fewGames', topic: null };
  const [found] = highest([...slowPatterns(games), ...slowParts(main)], 1, ({ saving }) => saving);
  if (found) return found;
  const habit = lost.kinds.find(isHabit);
  if (habit && lost.avoidable >= HABIT.losses) return mistakeOf(habit);
  return { kind: main?.quarter ? 'nothing' : 'fewWins', topic: null };
}

/** Everybody slips on an easy move now and then, so that is no habit. */
function isHabit({ topic, times, price }: MistakeKind): boolean {
  return topic !== 'all-safe' && topic !== 'all-mines' && times >= HABIT.times && price >= HABIT.price;
}

function mistakeOf({ moments: _, ...mistake }: MistakeKind): Diagnosis {
  return { kind: 'mistake', ...mistake };
}

/**
 * The part on which the fastest quarter saves most. In real games two parts often save about the same, and chance would
 * then name now one and now the other, so of those within the margin it is the one that takes most of the time.
 * A part that saves less than half as much is never about the same, however wide the margin.
 */
function slowParts(spent: SecondsSpent | undefined): Extract<Diagnosis, { kind: 'speed' }>[] {
  if (!spent?.quarter) return [];
  const { budget, quarter } = spent;
  const savings = savingsOf(quarter);
  const parts = (Object.keys(PART_OF_TOPIC) as SpeedTopic[]).map((topic) => {
    const part = PART_OF_TOPIC[topic];
    return { kind: 'speed' as const, topic, saving: savings[part], seconds: budget.parts[part] };
  });
  const most = Math.max(...parts.map(({ saving }) => saving));
  const least = Math.max(most - quarter.margin, most / 2, LEAST_SAVING * budget.seconds);
  const close = parts.filter(({ saving }) => saving >= least);
  return highest(close, 1, ({ seconds }) => seconds);
}

/** Each pattern against the others of its grade, and reduced patterns against plain ones. */
function slowPatterns(games: readonly JudgedGame[]): Extract<Diagnosis, { kind: 'pattern' }>[] {
  const readings = readingsIn(games).flatMap(({ pattern, ...rest }) =>
    pattern === 'guess' ? [] : { pattern, ...rest },
  );
  return [...PATTERNS, 'reduced' as const].flatMap((topic) => {
    const alike = readings.filter((each) => isMedium(each) === (topic === 'reduced' || isMedium({ pattern: topic })));
    const isOwn = (each: (typeof readings)[number]): boolean =>
      topic === 'reduced' ? each.reduced : each.pattern === topic;
    const own = alike.filter(isOwn).map(({ seconds }) => seconds);
    const rest = alike.filter((each) => !isOwn(each)).map(({ seconds }) => seconds);
    if (Math.min(own.length, rest.length) < SLOW_PATTERN.uses) return [];
    const seconds = median(own) ?? 0;
    const others = median(rest) ?? 0;
    const error = Math.sqrt(sum([own, rest], (times) => errorOfMedian(times) ** 2));
    if (seconds - others < Math.max(SLOW_PATTERN.errors * error, SLOW_PATTERN.seconds)) return [];
    const saving = ((seconds - others) * own.length) / games.length;
    return { kind: 'pattern', topic, saving, seconds, others, uses: own.length };
  });
}

/** The standard error, from the median deviation, with the factors that hold for a normal distribution. */
function errorOfMedian(values: readonly number[]): number {
  const middle = median(values) ?? 0;
  const deviation = median(values.map((value) => Math.abs(value - middle))) ?? 0;
  return (1.25 * 1.48 * deviation) / Math.sqrt(values.length);
}

/** The part of the time that a topic is about, if it is about one. */
export function partOf(topic: Topic): (typeof PART_OF_TOPIC)[SpeedTopic] | undefined {
  return PART_OF_TOPIC[topic as SpeedTopic];
}
