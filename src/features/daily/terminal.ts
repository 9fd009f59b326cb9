/** The daily board and challenges in the terminal. */

import { FormatError } from '../../formats/FormatError.ts';
import { challengeTo, readLink } from '../../formats/link.ts';
import { dayNumber, dayOfNumber } from '../../history/days.ts';
import { challengeOf } from '../../history/origin.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session, SessionState } from '../../session/Session.ts';
import { type Dialog, TextDialog } from '../../terminal/screen/Dialog.ts';
import { type Input, keyOf } from '../../terminal/screen/input.ts';
import type { ScreenControls } from '../../terminal/screen/ScreenControls.ts';
import { safeText, table } from '../../terminal/text/width.ts';
import { failureText } from '../../terminal/text/wording.ts';
import { shareOpened } from '../ghost/race.ts';
import type { Calendar } from './calendar.ts';
import { answerRows, challengeText, comparison, coverText, dayText, shareText } from './sentences.ts';

const WEEKS = 5;
const SIGNS = { won: '+', lost: 'x', practice: 'o' };

type ContestSession = Pick<Session, 'model' | 'getState' | 'subscribe' | 'commands' | 'calendar' | 'coach' | 'open'>;

/** What stands in the place of a board that is waiting. */
export function coverLines(state: SessionState, locale: Locale): string[] {
  const rows = answerRows(state.origin, locale);
  return [...coverText(state, locale), ...(rows.length > 0 ? ['', ...table(rows, 'lrr'), ''] : [])];
}

/** How a daily board or a challenge has ended, beyond what every game says. */
export async function endingLines({ model, getState, calendar }: ContestSession, locale: Locale): Promise<string[]> {
  const { origin, result } = getState();
  const rival = challengeOf(origin);
  if (result && rival) {
    const { verdict, rows } = comparison(result, shareOpened(model), rival, locale);
    return [verdict, ...table(rows, 'lrr')];
  }
  if (!result || !origin.day) return [];
  const { streak, bestStreak } = await calendar();
  return [`${locale.daily.title(dayText(origin.day, locale))}. ${locale.daily.streaks(streak, bestStreak)}`];
}

/** What there is to send to a friend: a daily board's result, a challenge if the game was won, or the answer to one. */
export async function shareLines({ getState, coach, commands }: ContestSession, locale: Locale): Promise<string[]> {
  const game = commands.share.run();
  const { origin, result, ranked } = getState();
  if (!game || !result) return [];
  const daily = origin.day ? shareText(origin.day, result, ranked, await coach.judgeGame(), locale) : [];
  if (result.outcome !== 'won' && !challengeOf(origin)) return daily;
  const challenge = challengeText(game, challengeTo(game).slice(1), locale);
  return daily.length > 0 ? [...daily, '', ...challenge] : challenge;
}

/** The latest weeks, from Monday to Sunday. */
export function calendarLines({ today, days, streak, bestStreak }: Calendar, { daily: wording }: Locale): string[] {
  // The first day of 1970 was a Thursday.
  const monday = dayNumber(today) - ((dayNumber(today) + 3) % 7);
  const rows = Array.from({ length: WEEKS }, (_, week) => {
    const dates = Array.from({ length: 7 }, (_, day) => dayOfNumber(monday + 7 * (week + 1 - WEEKS) + day));
    const cells = dates
      .filter((day) => day <= today)
      .map((day) => `${Number(day.slice(8))}${days[day] ? SIGNS[days[day].outcome] : ' '}`);
    return [dates[0].slice(0, 7), ...cells];
  });
  const legend = (['won', 'lost', 'practice'] as const).map(
    (outcome) => `${SIGNS[outcome]} ${wording.outcomes[outcome]}`,
  );
  return [wording.streaks(streak, bestStreak), '', ...table(rows, 'lrrrrrrr'), '', legend.join('   ')];
}

/** Plays today's board, or that of a day. Resolves to why it could not, if so. */
export async function playDay({ commands }: ContestSession, locale: Locale, day?: string): Promise<string[]> {
  try {
    await commands.daily.run(day || undefined);
    return [];
  } catch (error) {
    return [
      error instanceof RangeError ? locale.terminal.daily.needsDay : failureText((error as Error).message, locale),
    ];
  }
}

/** Plays the board of the code or link in a typed line. Resolves to why it could not, if so. */
export async function playCode(session: ContestSession, locale: Locale, line: string): Promise<string[]> {
  try {
    const content = readLink(line);
    if (!content) return [locale.terminal.daily.needsCode];
    await session.open(content);
    return [];
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return [safeText(locale.formats.explain(error))];
  }
}

/** The cover, the ending, the calendar and what there is to share, in full screen. */
export class ScreenContest {
  /** What was last shared. The screen wraps a long code, so it is printed again, whole, when the game is left. */
  sharedLines: string[] = [];
  readonly #session: ContestSession;
  readonly #screen: ScreenControls;
  #lastResult: SessionState['result'];

  constructor(screen: ScreenControls, session: ContestSession) {
    this.#session = session;
    this.#screen = screen;
    session.subscribe(() => this.#sayEnding());
    void this.#sayEnding();
  }

  cover(): Dialog | undefined {
    const { locale } = this.#screen;
    const state = this.#session.getState();
    return state.waiting ? new TextDialog(coverLines(state, locale), locale.terminal.keys.waiting) : undefined;
  }

  /** The cover takes the mouse, and Space, Enter or a click on it is Start. */
  takesInput(input: Input): boolean {
    const { waiting, safeStart } = this.#session.getState();
    const { view } = this.#screen;
    if (!waiting) return false;
    const isStart = ['space', 'enter'].includes(keyOf(input)) || input.kind === 'release';
    if (!isStart) return input.kind !== 'key';
    // A key that was refused under the cover has left a message.
    view.say();
    view.moveCursor(safeStart ?? view.cursor);
    this.#session.commands.start.run();
    return true;
  }

  async playDaily(): Promise<void> {
    const problem = await playDay(this.#session, this.#screen.locale);
    if (problem.length > 0) this.#screen.view.say(...problem);
  }

  async showCalendar(): Promise<void> {
    this.#screen.showText(calendarLines(await this.#session.calendar(), this.#screen.locale));
  }

  async share(): Promise<void> {
    const { locale } = this.#screen;
    this.sharedLines = await shareLines(this.#session, locale);
    this.#screen.showText([...this.sharedLines, '', locale.terminal.daily.printedAtEnd]);
  }

  async #sayEnding(): Promise<void> {
    const { view, locale } = this.#screen;
    const { result } = this.#session.getState();
    if (result === this.#lastResult) return;
    this.#lastResult = result;
    const lines = await endingLines(this.#session, locale);
    if (result === this.#lastResult) view.say(...view.message, ...lines);
  }
}
