/** What is said of a daily board or a challenge, the same on the page and in the terminal. */
import type { ReviewSummary } from '../../coach/review.ts';
import { formatDay } from '../../history/days.ts';
import type { Origin, Rival } from '../../history/origin.ts';
import { toSeconds } from '../../history/Stopwatch.ts';
import type { ContestWording } from '../../i18n/contest/en.ts';
import { contestTranslations } from '../../i18n/contest/index.ts';
import { type Language, loadWording } from '../../i18n/language.ts';
import { numbersIn } from '../../i18n/numbers.ts';

interface Ending {
  readonly outcome: string;
  readonly seconds: number;
  readonly clicks: number;
  readonly efficiency?: number;
}

export interface ContestTables extends ContestWording {
  seconds(milliseconds: number): string;
  date(day: string): string;
  /** What stands on the cover: a title, and then the terms. */
  terms(game: { origin: Origin; ranked: boolean; kind: string }): string[];
  /** Who won a challenge, and the two games side by side, headings first. */
  comparison(own: Ending, opened: number, rival: Rival): { verdict: string; rows: string[][] };
  /** A daily board's result in a few lines that give nothing of the board away. */
  brag(day: string, own: Ending, ranked: boolean, review: ReviewSummary | undefined): string[];
}

export async function loadContestTables(language: Language): Promise<ContestTables> {
  const wording = await loadWording(contestTranslations, language);
  const { number, percent } = numbersIn(language);
  const seconds = (milliseconds: number): string => number(toSeconds(milliseconds), 2);
  const date = (day: string): string => formatDay(day, language, { dateStyle: 'long' });
  const said = (...sentences: (string | false | 0 | undefined)[]): string[] =>
    sentences.filter((each) => typeof each === 'string');
  return {
    ...wording,
    seconds,
    date,
    terms: ({ origin: { day, rival }, ranked, kind }) =>
      said(
        day ? wording.daily(date(day)) : wording.challenge,
        rival && wording.toBeat(seconds(rival.time)),
        rival?.aided && wording.aided,
        rival?.answers && wording.answers(seconds(rival.answers)),
        kind === 'no-guess' && wording.noGuess,
        ranked ? wording.counts : wording.practice,
      ),
    comparison(own, opened, rival) {
      const lead = toSeconds(rival.time) - own.seconds;
      const race = lead === 0 ? wording.level : wording[lead > 0 ? 'ahead' : 'behind'](number(Math.abs(lead), 2));
      const rows = [
        ['', wording.you, wording.friend],
        [wording.rows.seconds, number(own.seconds, 2), seconds(rival.time)],
        [wording.rows.clicks, number(own.clicks), number(rival.clicks)],
        [wording.rows.opened, percent(Math.floor(opened * 100) / 100), percent(1)],
      ];
      return { verdict: own.outcome === 'won' ? race : wording.beaten, rows };
    },
    brag(day, own, ranked, review) {
      const { shared } = wording;
      const unproven = review && review.counts.forced + review.counts.needless + review.counts.mine;
      return said(
        shared.title(day),
        shared[own.outcome === 'won' ? 'won' : 'lost'](number(own.seconds, 2), percent(own.efficiency ?? 0)),
        unproven !== undefined && (unproven > 0 ? shared.unproven(unproven) : shared.proven),
        !ranked && shared.practice,
      );
    },
  };
}
