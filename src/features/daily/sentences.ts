/** What is said of a daily board or a challenge, the same on the page and in the terminal. */

import type { Review } from '../../coach/review.ts';
import { formatDay } from '../../history/days.ts';
import type { BoardKind, Origin, Rival } from '../../history/origin.ts';
import { toSeconds } from '../../history/Stopwatch.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { GameResult } from '../result/ResultTracker.ts';

type Ending = Pick<GameResult, 'outcome' | 'seconds' | 'clicks' | 'efficiency'>;

const secondsText = (milliseconds: number, { numbers }: Locale): string => numbers.number(toSeconds(milliseconds), 2);
const sentences = (...some: (string | false | 0 | undefined)[]): string[] =>
  some.filter((each) => typeof each === 'string');

export function dayText(day: string, { language }: Locale): string {
  return formatDay(day, language, { dateStyle: 'long' });
}

/** What stands on the cover: a title, and then the terms. */
export function coverText(game: { origin: Origin; ranked: boolean; kind: BoardKind }, locale: Locale): string[] {
  const { day, rival } = game.origin;
  const wording = locale.daily;
  return sentences(
    day ? wording.title(dayText(day, locale)) : wording.challenge,
    rival && wording.toBeat(secondsText(rival.time, locale)),
    rival?.aided && wording.aided,
    rival?.answers && wording.answers(secondsText(rival.answers, locale)),
    game.kind === 'no-guess' && wording.noGuess,
    game.ranked ? wording.counts : wording.practice,
  );
}

/** Who won a challenge, and the two games side by side, headings first. */
export function comparison(
  own: Ending,
  opened: number,
  rival: Rival,
  locale: Locale,
): { verdict: string; rows: string[][] } {
  const wording = locale.daily;
  const { number, percent } = locale.numbers;
  const lead = toSeconds(rival.time) - own.seconds;
  const race = lead === 0 ? wording.level : wording[lead > 0 ? 'ahead' : 'behind'](number(Math.abs(lead), 2));
  const rows = [
    ['', wording.you, wording.friend],
    [wording.rows.seconds, number(own.seconds, 2), secondsText(rival.time, locale)],
    [wording.rows.clicks, number(own.clicks), number(rival.clicks)],
    [wording.rows.opened, percent(Math.floor(opened * 100) / 100), percent(1)],
  ];
  return { verdict: own.outcome === 'won' ? race : wording.beaten, rows };
}

/** A daily board's result in a few lines that give nothing of the board away. */
export function shareText(
  day: string,
  own: Ending,
  ranked: boolean,
  review: Review | undefined,
  locale: Locale,
): string[] {
  const { shared } = locale.daily;
  const { number, percent } = locale.numbers;
  const counts = review?.summary.counts;
  const unproven = counts && counts.forced + counts.needless + counts.mine;
  return sentences(
    shared.title(day),
    shared[own.outcome === 'won' ? 'won' : 'lost'](number(own.seconds, 2), percent(own.efficiency ?? 0)),
    unproven !== undefined && (unproven > 0 ? shared.unproven(unproven) : shared.proven),
    !ranked && shared.practice,
  );
}

/** An invitation to beat a won game. `address` is its link or, where there is no page to link to, its code. */
export function challengeText(game: SavedGame, address: string, locale: Locale): string[] {
  const { invitation, howToOpen } = locale.daily;
  return sentences(invitation(secondsText(game.elapsed, locale)), !address.startsWith('http') && howToOpen, address);
}
