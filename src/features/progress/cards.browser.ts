/** Train's cards, other than the ledgers. */

import type { Page } from '../../browser/GameWindow.ts';
import { timeChart } from '../../browser/widgets/chart.ts';
import { link } from '../../browser/widgets/controls.ts';
import { buttonRow, card, details, div, note, numberTable, paragraph } from '../../browser/widgets/markup.ts';
import { PATTERNS, TOPICS } from '../../coach/patterns.ts';
import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';
import { drillOf } from '../drills/browser.ts';
import { topicName } from '../drills/sentences.ts';
import type { BoardProgress, Progress } from './progress.ts';
import { diagnosisText, FIGURES, figureText, skillRows, weekRows } from './sentences.ts';

export function diagnosisOf(progress: Progress, mainBoard: string, locale: Locale): HTMLElement[] {
  const wording = locale.progress;
  const [headline, ...rest] = diagnosisText(progress, mainBoard, locale);
  const action = progress.weakness
    ? link(drillOf(progress.weakness), wording.practise, 'button primary')
    : link('play', locale.places.play, 'button primary');
  return [
    element('p', { class: 'conclusion' }, headline),
    ...rest.map((text, index) => (index ? note(text) : paragraph(text))),
    buttonRow(action),
  ];
}

export function drillsCard({ dueDrills, drills }: Progress, effects: HTMLElement, locale: Locale): HTMLElement {
  const wording = locale.progress;
  const { number } = locale.numbers;
  const topics = TOPICS.map((topic) => link(drillOf(topic), topicName(topic, locale), 'button'));
  return card(
    locale.drills.title,
    paragraph(dueDrills > 0 ? wording.due(number(dueDrills)) : wording.noneDue),
    effects,
    buttonRow(link(drillOf(), dueDrills > 0 ? wording.practiseDue : wording.practiseMixed, 'button')),
    details(wording.chooseTopic, [buttonRow(...topics)]),
    drills.answered > 0 ? note(wording.drilled(number(drills.right), number(drills.answered))) : '',
  );
}

export function trendsCard(board: BoardProgress, locale: Locale, page: Page): HTMLElement {
  const wording = locale.progress;
  const { number } = locale.numbers;
  if (board.points.length < 2) return card(wording.trends, note(wording.tooFewGames(number(board.counted))));
  const charts = FIGURES.flatMap((name) => {
    const points = board.points.flatMap(({ date, [name]: value }) => (value === undefined ? [] : { date, value }));
    const chart = {
      title: wording.form[name],
      points: points.sort((a, b) => a.date - b.date),
      format: (value: number) => figureText(name, value, locale),
    };
    return points.some(({ value }) => value !== points[0].value) ? timeChart(chart, locale, page.signal) : [];
  });
  const hasWeeks = board.thisWeek.games + board.lastWeek.games > 0;
  const weeks = hasWeeks ? details(wording.byWeek, [numberTable(weekRows(board, locale))]) : '';
  return card(wording.trends, note(wording.window(number(board.window))), div('charts', ...charts), weeks);
}

export function patternsCard(progress: Progress, locale: Locale): HTMLElement {
  const wording = locale.progress;
  const { number } = locale.numbers;
  const guesses = wording.guesses(number(progress.guesses.poor), number(progress.guesses.forced));
  const [headings, ...rows] = skillRows(progress, locale);
  const linked = rows.map(([name, ...figures], index) => [
    PATTERNS[index] ? link(drillOf(PATTERNS[index]), name) : name,
    ...figures,
  ]);
  const table = numberTable([headings, ...linked]);
  return card(wording.skills, note(`${wording.skillsFrom(number(progress.assessed))} ${guesses}`), table);
}
