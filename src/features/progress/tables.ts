/** The figures of Progress as rows of text, which the page and the terminal both show. */
import type { Pattern, Topic } from '../../coach/patterns.ts';
import { coachTranslations } from '../../i18n/coach/index.ts';
import { type Language, loadWording } from '../../i18n/language.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import type { ProgressWording } from '../../i18n/progress/en.ts';
import { progressTranslations } from '../../i18n/progress/index.ts';
import type { Skill, Skills } from './skills.ts';
import type { Form, Trend } from './trends.ts';

export const FIGURES = ['winRate', 'seconds', 'speed', 'efficiency'] as const;

export interface ProgressTables extends ProgressWording {
  chance(share: number): string;
  topicName(topic: Topic): string;
  figure(name: keyof Form, value: number | undefined): string;
  /** Each begins with its headings. */
  weekRows(trend: Trend): string[][];
  pointRows(trend: Trend): string[][];
  skillRows(skills: Skills): string[][];
  /** What to practise, or why nothing is named. */
  conclusion(skills: Skills): string;
}

export async function loadProgressTables(language: Language): Promise<ProgressTables> {
  const [wording, { patterns }] = await Promise.all([
    loadWording(progressTranslations, language),
    loadWording(coachTranslations, language),
  ]);
  const { number, rate, percent, chance } = numbersIn(language);
  const formats = {
    games: number,
    winRate: rate,
    efficiency: percent,
    seconds: (value: number) => number(value, 1),
    speed: (value: number) => number(value, 2),
  };
  const figure: ProgressTables['figure'] = (name, value) => (value === undefined ? '–' : formats[name](value));
  const topicName = (topic: Topic): string => ({ ...patterns, ...wording.topics })[topic];
  const skillRow = (name: string, { simplest, missed, medianSeconds }: Skill): string[] => [
    name,
    number(simplest),
    number(missed),
    figure('seconds', medianSeconds ?? undefined),
  ];
  return {
    ...wording,
    chance,
    topicName,
    figure,
    weekRows: ({ thisWeek, lastWeek }) => [
      ['', wording.weeks.thisWeek, wording.weeks.lastWeek],
      ...(['games', ...FIGURES] as const).map((name) => [
        wording.form[name],
        figure(name, thisWeek[name]),
        figure(name, lastWeek[name]),
      ]),
    ],
    pointRows: ({ points }) => [
      [wording.game, ...FIGURES.map((name) => wording.form[name])],
      ...points.map((point) => [number(point.game), ...FIGURES.map((name) => figure(name, point[name]))]),
    ],
    skillRows: (skills) => [
      wording.skillColumns,
      ...Object.entries(skills.patterns).map(([name, skill]) => skillRow(patterns[name as Pattern], skill)),
      skillRow(wording.plain, skills.plain),
      skillRow(wording.topics.reduced, skills.reduced),
    ],
    conclusion: ({ enough, weakness }) =>
      weakness ? wording.weakness(topicName(weakness)) : enough ? wording.sound : wording.tooFewToTell,
  };
}

export function taskOf(topic: Topic, { drill }: ProgressWording): string {
  return drill.tasks[topic === 'guessing' || topic === 'flags' ? topic : 'prove'];
}

/** The verdict on an answer in a drill, and then what else there is to say of it. */
export function answerSentences(
  { outcome, risk }: { outcome: keyof ProgressWording['drill']['outcomes']; risk?: number },
  { drill, chance }: ProgressTables,
): string[] {
  const isProven = outcome === 'right' && (risk === 0 || risk === 1);
  const odds = risk === undefined || isProven ? [] : [drill.risk(chance(risk))];
  return [drill.outcomes[outcome], ...odds, ...(outcome === 'lucky' || outcome === 'wrong' ? [drill.comesBack] : [])];
}
