/** The daily board's results, and their streaks. */
import { dayAt, dayNumber, zoneAt } from '../../history/days.ts';
import type { Result } from '../../history/results.ts';

/** A player whose clock moves on by this many minutes, as across the date line, may skip a date without losing the streak. */
const DATE_LINE = 12 * 60;

export interface CalendarDay {
  /** `practice`: it was played only later, or with help. */
  readonly outcome: 'won' | 'lost' | 'practice';
  /** The id of the result that counts, or else of the first. */
  readonly id: string;
  /** In milliseconds. */
  readonly time: number;
}

export interface Calendar {
  readonly today: string;
  /** By date. */
  readonly days: Readonly<Record<string, CalendarDay>>;
  /** Days won one after another. It stands until today is lost, or has passed unplayed. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** Takes all results, oldest first. */
export function calendarOf(results: readonly Result[], now: number): Calendar {
  const today = dayAt(now);
  const byDay = new Map<string, Result>();
  for (const result of results) {
    const earlier = byDay.get(result.day ?? '');
    if (result.day && (!earlier || (result.ranked && !earlier.ranked))) byDay.set(result.day, result);
  }
  // A day that has not come was played under a wrong clock, unless it was further east.
  const played = [...byDay]
    .filter(([day, { date }]) => day <= today || date <= now)
    .sort(([a], [b]) => dayNumber(a) - dayNumber(b));

  let streak = 0;
  let bestStreak = 0;
  let last = { number: -Infinity, zone: 0 };
  const follows = (day: string, zone: number): boolean =>
    dayNumber(day) - last.number <= (last.zone - zone >= DATE_LINE ? 2 : 1);
  for (const [day, { won, ranked, zone = 0 }] of played) {
    // A day with only practice counts as not played.
    if (!ranked) continue;
    streak = won ? (follows(day, zone) ? streak : 0) + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    last = { number: dayNumber(day), zone };
  }
  const days = played.map(([day, { id, time, won, ranked }]) => [
    day,
    { id, time, outcome: ranked ? (won ? 'won' : 'lost') : 'practice' },
  ]);
  return {
    today,
    days: Object.fromEntries(days),
    streak: follows(today, zoneAt(now)) ? streak : 0,
    bestStreak,
  };
}
