/** The daily board and challenges as lines of text. */
import type { Session } from '../../app/Session.ts';
import { challengeTo } from '../../formats/link.ts';
import type { Calendar } from '../../history/calendar.ts';
import { dayNumber, dayOfNumber } from '../../history/days.ts';
import { rivalShare, shareOpened } from '../../history/race.ts';
import type { ContestTables } from '../../i18n/contest/sentences.ts';
import { table } from './width.ts';

const BAR = 20;
const WEEKS = 5;
const SIGNS = { won: '+', lost: 'x', practice: 'o' };

/** A bar for each player, while a challenge is being played. */
export function raceLines({ model, getState }: Session, wording: ContestTables): string[] {
  const { origin, elapsed, status } = getState();
  if (!origin.rival || status !== 'playing') return [];
  const bar = (share: number): string => `[${'='.repeat(Math.floor(share * BAR)).padEnd(BAR, '.')}]`;
  return table([
    [wording.you, bar(shareOpened(model))],
    [wording.friend, bar(rivalShare(origin.rival, elapsed))],
  ]);
}

/** How a daily board or a challenge has ended, beyond what every game says. */
export async function endingLines({ model, getState, calendar }: Session, wording: ContestTables): Promise<string[]> {
  const { origin, result } = getState();
  if (result && origin.rival) {
    const { verdict, rows } = wording.comparison(result, shareOpened(model), origin.rival);
    return [verdict, ...table(rows, 'lrr')];
  }
  if (!result || !origin.day) return [];
  const { streak, bestStreak } = await calendar();
  return [`${wording.daily(wording.date(origin.day))}. ${wording.streaks(streak, bestStreak)}`];
}

/** What there is to send to a friend: a daily board's result, and a challenge if the game was won. */
export async function shareLines({ getState, coach, shareGame }: Session, wording: ContestTables): Promise<string[]> {
  const { origin, result, ranked } = getState();
  if (!result) return [];
  const brag = origin.day ? wording.brag(origin.day, result, ranked, (await coach.judgeGame())?.summary) : [];
  if (result.outcome !== 'won') return brag;
  const dare = [wording.invitation(wording.seconds(result.time)), wording.howToOpen, challengeTo(shareGame()).slice(1)];
  return [...brag, ...(brag.length > 0 ? [''] : []), ...dare];
}

/** The latest weeks, from Monday to Sunday. */
export function calendarLines({ today, days, streak, bestStreak }: Calendar, wording: ContestTables): string[] {
  // The first day of 1970 was a Thursday.
  const monday = dayNumber(today) - ((dayNumber(today) + 3) % 7);
  const rows = Array.from({ length: WEEKS }, (_, week) => {
    const dates = Array.from({ length: 7 }, (_, day) => dayOfNumber(monday + 7 * (week + 1 - WEEKS) + day));
    const cells = dates
      .filter((day) => day <= today)
      .map((day) => `${Number(day.slice(8))}${days[day] ? SIGNS[days[day].outcome] : ' '}`);
    return [dates[0].slice(0, 7), ...cells];
  });
  const legend = Object.entries(SIGNS).map(
    ([outcome, sign]) => `${sign} ${wording.outcomes[outcome as keyof typeof SIGNS]}`,
  );
  return [wording.streaks(streak, bestStreak), '', ...table(rows, 'lrrrrrrr'), '', legend.join('   ')];
}
