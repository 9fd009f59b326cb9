/** The daily board and challenges as lines of text. */

import { challengeTo } from '../../formats/link.ts';
import { dayNumber, dayOfNumber } from '../../history/days.ts';
import { rivalShare, shareOpened } from '../../history/race.ts';
import type { Session, SessionState } from '../../session/Session.ts';
import type { ScreenControls } from '../../terminal/play/ScreenControls.ts';
import { TextDialog } from '../../terminal/screen/Dialog.ts';
import type { Input } from '../../terminal/screen/input.ts';
import type { ScreenView } from '../../terminal/screen/ScreenView.ts';
import type { PlayTables } from '../../terminal/text/playTables.ts';
import { table } from '../../terminal/text/width.ts';
import type { Calendar } from './calendar.ts';
import type { ContestTables } from './sentences.ts';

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

/** While a board waits, these keys would play on it or tell of it. */
const HELD_BACK = ['f', 'h', 'm', 'w'];

/** Shows the daily board and challenges in full screen: the cover, the race, the calendar and what there is to share. */
export class ContestControls {
  /** What was last asked for to be shared. A screen wraps a long code, so it is printed whole when the game is left. */
  shared: string[] = [];
  readonly #session: Session;
  readonly #view: ScreenView;
  readonly #wording: ContestTables;
  readonly #play: PlayTables;
  #shown: Partial<SessionState> = {};

  constructor(session: Session, view: ScreenView, wording: ContestTables, play: PlayTables) {
    this.#session = session;
    this.#view = view;
    this.#wording = wording;
    this.#play = play;
    session.subscribe(() => this.#refresh());
    this.#refresh();
  }

  /** Resolves to whether the input was for this. */
  async handle(input: Input, controls: ScreenControls): Promise<boolean> {
    const session = this.#session;
    const name = input.kind === 'key' ? input.name : undefined;
    if (this.#view.dialog) return false;
    if (name === 'k') controls.showText(calendarLines(await session.calendar(), this.#wording));
    else if (name === 's') {
      const lines = await shareLines(session, this.#wording);
      if (lines.length === 0) this.#view.say(this.#play.nothingToShare);
      else {
        this.shared = lines;
        controls.showText([...lines, '', this.#play.printedAtEnd]);
      }
    } else if (!session.getState().waiting) return false;
    else if (name === 'space' || name === 'enter' || input.kind === 'release') {
      this.#view.moveCursor(session.getState().safeStart ?? this.#view.cursor);
      session.start();
    } else return name === undefined || HELD_BACK.includes(name);
    return true;
  }

  #refresh(): void {
    const [before, state, view] = [this.#shown, this.#session.getState(), this.#view];
    this.#shown = state;
    if (state.origin !== before.origin || state.waiting !== before.waiting) {
      view.showCover(state.waiting ? new TextDialog(this.#wording.terms(state), this.#play.keys.waiting) : undefined);
    }
    view.showRace(raceLines(this.#session, this.#wording));
    if (state.result === before.result) return;
    void endingLines(this.#session, this.#wording).then(
      (lines) => state.result === this.#session.getState().result && view.say(...view.message, ...lines),
    );
  }
}
