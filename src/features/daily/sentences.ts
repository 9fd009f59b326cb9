/** What is said of a daily board or a challenge, the same on the page and in the terminal. */

import type { Review } from '../../coach/review.ts';
import { formatDay } from '../../history/days.ts';
import { type BoardKind, challengeOf, type Origin, type Rival } from '../../history/origin.ts';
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
  if (rival?.answers !== undefined) return [wording.answered.title, ...verdictOfAnswer(rival, rival.answers, locale)];
  return sentences(
    day ? wording.title(dayText(day, locale)) : wording.challenge,
    rival && wording.toBeat(secondsText(rival.time, locale)),
    rival?.aided && wording.aided,
    game.kind === 'no-guess' && wording.noGuess,
    game.ranked ? wording.counts : wording.practice,
  );
}

/** Either player may open an answer, so nobody is "you". */
function verdictOfAnswer({ time, aided, challenger, lostAt }: Rival, challengeTime: number, locale: Locale): string[] {
  const { answered, level } = locale.daily;
  const lead = toSeconds(challengeTime) - toSeconds(time);
  const race = lead === 0 ? level : answered[lead > 0 ? 'wins' : 'loses'](locale.numbers.number(Math.abs(lead), 2));
  return sentences(
    lostAt === undefined ? race : answered.hitMine,
    aided && answered.aided,
    challenger?.aided && answered.challengeAided,
  );
}

/** An answer beside its challenge, headings first. Empty for any other board. */
export function answerRows({ rival }: Origin, locale: Locale): string[][] {
  if (rival?.answers === undefined) return [];
  const { answered, rows } = locale.daily;
  const { number, percent } = locale.numbers;
  return [
    ['', locale.names.challenge, answered.answer],
    [rows.seconds, secondsText(rival.answers, locale), secondsText(rival.time, locale)],
    [rows.clicks, rival.challenger ? number(rival.challenger.clicks) : '-', number(rival.clicks)],
    [rows.opened, percent(1), percent((rival.lostAt ?? 100) / 100)],
  ];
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

/** An invitation to beat a won game, or the answer to one. `address` is its link or, where there is no page to link to, its code. */
export function challengeText(game: SavedGame, address: string, locale: Locale): string[] {
  const { invitation, answered, howToOpen } = locale.daily;
  const lead = challengeOf(game.origin) ? answered.message : invitation(secondsText(game.elapsed, locale));
  return sentences(lead, !address.startsWith('http') && howToOpen, address);
}
