/** Progress as text, the same on the page and in the terminal. Each table begins with its headings. */

import { PATTERNS } from '../../coach/patterns.ts';
import { PARTS } from '../../coach/seconds.ts';
import { formatDay } from '../../history/days.ts';
import { highest } from '../../history/statistics.ts';
import type { Locale } from '../../i18n/locale.ts';
import { topicName } from '../drills/sentences.ts';
import { type Budget, ENOUGH_WINS, routeTo, type SecondsSpent } from './budget.ts';
import type { DrillEffect } from './drillEffects.ts';
import type { GamesLost, MistakeKind } from './gamesLost.ts';
import type { Progress } from './progress.ts';
import type { Skill, Skills } from './skills.ts';
import { ENOUGH_GAMES, type Form, type Trend } from './trends.ts';

export const FIGURES = ['winRate', 'seconds', 'speed', 'efficiency'] as const;

export function figureText(name: keyof Form, value: number | undefined, { numbers }: Locale): string {
  if (value === undefined) return '–';
  if (name === 'winRate') return numbers.rate(value);
  if (name === 'efficiency') return numbers.percent(value);
  return numbers.number(value, { games: 0, seconds: 1, speed: 2 }[name]);
}

export function weekRows({ thisWeek, lastWeek }: Trend, locale: Locale): string[][] {
  const { weeks, form } = locale.progress;
  const rows = (['games', ...FIGURES] as const).map((name) => [
    form[name],
    figureText(name, thisWeek[name], locale),
    figureText(name, lastWeek[name], locale),
  ]);
  return [['', weeks.thisWeek, weeks.lastWeek], ...rows];
}

export function skillRows(skills: Skills, locale: Locale): string[][] {
  const { progress: wording, coach, numbers } = locale;
  const row = (name: string, { used, missed, medianSeconds, extraSeconds }: Skill): string[] => [
    name,
    numbers.number(used),
    numbers.number(missed),
    medianSeconds === null ? '–' : numbers.number(medianSeconds, 2),
    numbers.number(extraSeconds, 2),
  ];
  return [
    wording.skillColumns,
    ...PATTERNS.map((name) => row(coach.patterns[name], skills.patterns[name])),
    row(wording.plain, skills.plain),
    row(topicName('reduced', locale), skills.reduced),
  ];
}

/** The one sentence on what holds the player back, then its price and its evidence. `mainBoard` is that board's name. */
export function diagnosisText(progress: Progress, mainBoard: string, locale: Locale): string[] {
  const { diagnosis, lost, assessed } = progress;
  const wording = locale.progress.diagnosis;
  const { number } = locale.numbers;
  const budget = progress.boards[progress.mainBoard]?.budget;
  switch (diagnosis.kind) {
    case 'mistake':
      return [
        wording.mistakes[diagnosis.topic === 'flags' ? 'unprovenFlag' : diagnosis.cause](
          topicName(diagnosis.topic, locale),
        ),
        wording.gamesPrice(number(Math.min(diagnosis.price, 100))),
        wording.mistakeEvidence(number(diagnosis.times), number(lost.games), number(lost.avoidable)),
      ];
    case 'speed':
      return [
        wording.speed[diagnosis.topic],
        wording.speedPrice(number(diagnosis.seconds, 1), number(budget.seconds, 1), number(diagnosis.saving, 1)),
        wording.speedEvidence(number(budget.games), mainBoard),
      ];
    case 'pattern':
      return [
        wording.pattern(topicName(diagnosis.topic, locale)),
        wording.patternPrice(number(diagnosis.saving, 1)),
        wording.patternEvidence(number(diagnosis.seconds, 2), number(diagnosis.others, 2), number(diagnosis.uses)),
      ];
    case 'fewGames':
      return [wording.thin, wording.fewGames(number(Math.max(ENOUGH_GAMES - lost.games, ENOUGH_GAMES / 2)))];
    case 'fewWins':
      return [wording.fewMistakes, wording.fewWins(number(ENOUGH_WINS.quarter), mainBoard, number(budget.games))];
    case 'nothing':
      return [wording.nothing, wording.nothingEvidence(number(assessed))];
  }
}

export function mistakeName({ topic, cause }: MistakeKind, locale: Locale): string {
  const name = locale.progress.causes[cause];
  return topic === 'flags' || topic === 'guessing' ? name : `${name}: ${topicName(topic, locale)}`;
}

/** Where only wins were kept, as in many archives, the prices are of risks that happened to pay. */
export function lostText({ games, losses, avoidable }: GamesLost, { progress, numbers: { number } }: Locale): string {
  if (losses === 0) return progress.lost.onlyWins(number(games));
  return progress.lost.summary(number(losses), number(games), number(avoidable));
}

export function monthName(month: string, { language }: Locale): string {
  return formatDay(`${month}-01`, language, { year: 'numeric', month: 'long' });
}

/** Budgets side by side, each under its name. */
export function budgetRows(named: readonly (readonly [string, Budget])[], locale: Locale): string[][] {
  const { seconds: wording, numbers } = locale;
  const row = (name: string, secondsOf: (budget: Budget) => number): string[] => [
    name,
    ...named.map(([, budget]) => numbers.number(secondsOf(budget), 1)),
  ];
  return [
    [locale.figures.seconds, ...named.map(([name]) => name)],
    ...PARTS.map((part) => row(wording.parts[part], ({ parts }) => parts[part])),
    row(wording.total, ({ seconds }) => seconds),
  ];
}

/** The fastest quarter against the rest, and the last month against an earlier one, each with its sentence. */
export function comparisonsOf({ quarter, months }: SecondsSpent, locale: Locale) {
  const wording = locale.progress.compare;
  const { number } = locale.numbers;
  type Named = readonly [string, Budget];
  function compare(from: Named, to: Named, faster: typeof wording.quarter, slower = faster) {
    const gain = from[1].seconds - to[1].seconds;
    const gainOn = (part: (typeof PARTS)[number]): number =>
      Math.sign(gain) * (from[1].parts[part] - to[1].parts[part]);
    const [part] = highest(PARTS, 1, gainOn);
    const word = gain >= 0 ? faster : slower;
    return {
      text: word(number(Math.abs(gain), 1), locale.seconds.parts[part], number(gainOn(part), 1)),
      budgets: [from, to],
    };
  }
  const [earlier, later] = months.map((month): Named => [monthName(month.month, locale), month]);
  return [
    ...(quarter ? [compare([wording.rest, quarter.rest], [wording.fastest, quarter.fastest], wording.quarter)] : []),
    ...(later ? [compare(earlier, later, wording.fasterMonth, wording.slowerMonth)] : []),
  ];
}

/** As in "55 s to 50 s: 3 s of it is travel", and then the other parts. */
export function routeText(target: number, spent: SecondsSpent, locale: Locale): string {
  const { progress, seconds: wording, numbers } = locale;
  const seconds = (value: number): string => numbers.number(value, Number.isInteger(value) ? 0 : 1);
  if (target >= spent.budget.seconds) return progress.target.reached(seconds(spent.budget.seconds));
  const route = routeTo(target, spent);
  const [first, ...others] = highest(PARTS, Infinity, (part) => route[part]);
  const rest = others
    .filter((part) => route[part] >= 0.05)
    .map((part) => progress.target.part(wording.inSentence[part], seconds(route[part])));
  const lead = progress.target.route(
    seconds(spent.budget.seconds),
    seconds(target),
    seconds(route[first]),
    wording.inSentence[first],
  );
  return rest.length > 0 ? `${lead} ${progress.target.rest(new Intl.ListFormat(locale.language).format(rest))}` : lead;
}

export function effectText({ topic, gamesMissing, unit, before, since }: DrillEffect, locale: Locale): string {
  const wording = locale.progress.effects;
  const name = topicName(topic, locale);
  if (gamesMissing > 0) return wording.tooEarly(name, locale.numbers.number(gamesMissing));
  const figure = (value: number): string => locale.numbers.number(value, unit === 'games' ? 0 : 1);
  // A change of under a tenth is well within what chance does to a few dozen games.
  const verdict = since < 0.9 * before ? wording.shrunk(name) : wording.notShrunk(name);
  return `${verdict} ${wording[unit](figure(before), figure(since))}`;
}
