import type { GameWindow } from '../../browser/GameWindow.ts';
import { button, iconButton } from '../../browser/widgets/controls.ts';
import { card, div, note, paragraph } from '../../browser/widgets/markup.ts';
import { say } from '../../browser/widgets/say.ts';
import { dayNumber, dayOfNumber, formatDay } from '../../history/days.ts';
import { clockText } from '../../history/Stopwatch.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { dayText } from './sentences.ts';

/** A month of daily boards at a time. Each day up to today can be played. */
export async function calendarCard(
  { locale, notices, go }: GameWindow,
  session: Pick<Session, 'calendar' | 'playDaily'>,
): Promise<HTMLElement> {
  const { today, days, streak, bestStreak } = await session.calendar();
  const wording = locale.daily;
  const named = (options: Intl.DateTimeFormatOptions, day: string): string => formatDay(day, locale.language, options);
  const title = element('h3');
  const grid = div('days');
  const month = new Date(`${today.slice(0, 7)}-01`);

  function dayButton(day: string): HTMLElement {
    const { outcome, time } = days[day] ?? {};
    const sign = outcome && { won: clockText(time), lost: '✕', practice: '○' }[outcome];
    const facts = [dayText(day, locale), outcome && wording.outcomes[outcome], outcome === 'won' && sign];
    const label = facts.filter(Boolean).join(', ');
    const attributes = {
      disabled: day > today,
      title: label,
      'aria-label': label,
      'data-outcome': outcome,
      'aria-current': day === today && 'date',
    };
    return button(attributes, () => play(day), String(Number(day.slice(8))), element('small', { 'data-sign': sign }));
  }

  function play(day: string): void {
    go('play');
    session.playDaily(day).catch(() => notices.show('solver', { text: locale.window.solverStopped }));
  }

  function moveMonth(months: number): void {
    const shown = new Date(month);
    shown.setUTCMonth(month.getUTCMonth() + months);
    if (shown.getTime() > Date.parse(today)) return;
    month.setTime(shown.getTime());
    const first = month.toISOString().slice(0, 10);
    // Weeks begin on Monday.
    const blanks = (month.getUTCDay() + 6) % 7;
    const dayAfter = (count: number): string => dayOfNumber(dayNumber(first) + count);
    const weekdays = Array.from({ length: 7 }, (_, day) =>
      element('span', { 'aria-hidden': 'true' }, named({ weekday: 'short' }, dayAfter(day - blanks))),
    );
    const buttons = Array.from({ length: 31 }, (_, day) => dayAfter(day))
      .filter((day) => day.startsWith(first.slice(0, 7)))
      .map(dayButton);
    buttons[0].style.gridColumn = String(blanks + 1);
    setText(title, named({ year: 'numeric', month: 'long' }, first));
    grid.replaceChildren(...weekdays, ...buttons);
  }

  function turnPage(months: number): void {
    moveMonth(months);
    say(title);
  }

  const earlier = iconButton('left', wording.earlier, () => turnPage(-1));
  const later = iconButton('right', wording.later, () => turnPage(1));
  const streaks = paragraph(wording.streaks(streak, bestStreak));
  const bar = div('month', earlier, title, later);
  moveMonth(0);
  const made = card(locale.commands.daily, streaks, bar, grid, note(wording.pastDays));
  made.classList.add('calendar');
  return made;
}
