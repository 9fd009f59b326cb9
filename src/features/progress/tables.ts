/** The figures of Progress as text, the same on the page and in the terminal. Each table begins with its headings. */

import { PATTERNS } from '../../coach/patterns.ts';
import type { Locale } from '../../i18n/locale.ts';
import { topicName } from '../drills/sentences.ts';
import type { Skill, Skills } from './skills.ts';
import type { Form, Trend } from './trends.ts';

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
  const row = (name: string, { simplest, missed, medianSeconds }: Skill): string[] => [
    name,
    numbers.number(simplest),
    numbers.number(missed),
    figureText('seconds', medianSeconds ?? undefined, locale),
  ];
  return [
    wording.skillColumns,
    ...PATTERNS.map((name) => row(coach.patterns[name], skills.patterns[name])),
    row(wording.plain, skills.plain),
    row(wording.topics.reduced, skills.reduced),
  ];
}

/** What to practise, or why nothing is named. */
export function conclusionText({ enough, weakness }: Skills, locale: Locale): string {
  const wording = locale.progress;
  if (weakness) return wording.weakness(topicName(weakness, locale));
  return enough ? wording.sound : wording.tooFewToTell;
}
