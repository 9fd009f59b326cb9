/** The two ledgers, in which every part leads to the moments that make it up, and what would change the result. */

import { labelled, link } from '../../browser/widgets/controls.ts';
import { boardName, dateFormat, reviewOf } from '../../browser/widgets/games.ts';
import { ledger, shareBar } from '../../browser/widgets/ledger.ts';
import { buttonRow, card, details, div, note, numberTable, paragraph } from '../../browser/widgets/markup.ts';
import { say } from '../../browser/widgets/say.ts';
import type { Topic } from '../../coach/patterns.ts';
import type { Part } from '../../coach/seconds.ts';
import { PARTS } from '../../coach/seconds.ts';
import { highest, sum } from '../../history/statistics.ts';
import type { Locale } from '../../i18n/locale.ts';
import { element, setText } from '../../view/dom.ts';
import { drillOf } from '../drills/browser.ts';
import { topicName } from '../drills/sentences.ts';
import { type Moment, nextTarget } from './budget.ts';
import type { BoardProgress, Progress } from './progress.ts';
import { budgetRows, comparisonsOf, lostText, mistakeName, routeText } from './sentences.ts';

const DRILL_OF_PART: Partial<Record<Part, Topic>> = { extraClicks: 'efficiency', travel: 'travel', pauses: 'pauses' };

/** Links into the player's games, each with its date and its cost. */
function momentLinks<Item extends { id: string; date: number; move?: number; part?: string }>(
  moments: readonly Item[],
  costOf: (moment: Item) => string,
  locale: Locale,
): HTMLElement {
  const dates = dateFormat(locale);
  const links = moments.map((moment) => {
    const made = link(reviewOf(moment.id, moment), element('span', {}, dates.format(moment.date)));
    made.append(' ', element('b', {}, costOf(moment)));
    return made;
  });
  return div('moments', ...links);
}

export function secondsCard(board: BoardProgress, locale: Locale): HTMLElement {
  const { budget, reading, moments } = board;
  const { seconds: wording, progress, numbers } = locale;
  const name = boardName(board, locale);
  if (budget.games === 0) return card(wording.title, note(progress.noWins(name)));
  const text = (seconds: number): string => `${numbers.number(seconds, 1)} ${locale.figures.secondsUnit}`;
  const linksOf = (fits: (moment: Moment) => boolean): HTMLElement =>
    momentLinks(moments.filter(fits), ({ seconds }) => text(seconds), locale);
  const byPattern = reading.flatMap(({ pattern, uses, seconds }) => {
    const title = pattern === 'guess' ? wording.guesses : topicName(pattern, locale);
    const summary = progress.readingOf(title, numbers.number(seconds, 2), numbers.number(uses, 1));
    return moments.some((moment) => moment.pattern === pattern)
      ? details(summary, [linksOf((moment) => moment.pattern === pattern)])
      : [];
  });
  const entries = PARTS.map((part, index) => ({
    name: wording.parts[part],
    amount: budget.parts[part],
    text: text(budget.parts[part]),
    series: index + 1,
    content: [
      note(wording.meanings[part]),
      ...(part === 'reading' ? byPattern : [linksOf((moment) => moment.part === part)]),
      ...(DRILL_OF_PART[part] ? [buttonRow(link(drillOf(DRILL_OF_PART[part]), progress.practise, 'button'))] : []),
    ],
  }));
  const summary = `${name}. ${progress.budget(numbers.number(budget.seconds, 1), numbers.number(budget.games))}`;
  return card(wording.title, note(summary), ledger(entries, budget.seconds));
}

export function gamesLostCard({ lost, boards }: Progress, locale: Locale): HTMLElement {
  const { progress: wording, numbers } = locale;
  if (lost.games === 0) return card(wording.lost.title, note(wording.lost.none));
  const text = (price: number): string => wording.lost.price(numbers.number(price, 1));
  const kinds = lost.kinds.map((kind) => ({
    name: kind.topic === 'flags' ? wording.lost.unprovenFlags : mistakeName(kind, locale),
    amount: kind.price,
    text: text(kind.price),
    series: 'bad' as const,
    content: [
      momentLinks(kind.moments, ({ extraRisk }) => wording.lost.extraRisk(numbers.rate(extraRisk)), locale),
      buttonRow(link(drillOf(kind.topic), wording.practise, 'button')),
    ],
  }));
  const unlucky = highest(
    boards.flatMap(({ latestLosses }) => latestLosses.luck),
    5,
    ({ date }) => date,
  );
  const luck = {
    name: wording.causes.luck,
    amount: lost.luck,
    text: text(lost.luck),
    series: 1,
    content: [note(wording.lost.luck), momentLinks(unlucky, () => locale.records.lost, locale)],
  };
  const entries = [...kinds, luck];
  const whole = Math.max(
    sum(entries, ({ amount }) => amount),
    100,
  );
  return card(
    wording.lost.title,
    note(`${wording.lost.allBoards} ${lostText(lost, locale)} ${wording.lost.unit}`),
    ledger(entries, whole),
  );
}

/** The comparisons, and the way to a target time. */
export function changeCards(board: BoardProgress, locale: Locale): HTMLElement[] {
  const wording = locale.progress;
  if (board.budget.games === 0) return [];
  const comparisons = comparisonsOf(board, locale).map(({ text, budgets }) => {
    const longest = Math.max(...budgets.map(([, { seconds }]) => seconds));
    const bars = budgets.flatMap(([name, { seconds, parts }]) => [
      element('span', {}, name),
      shareBar(
        PARTS.map((part, index) => ({ amount: parts[part], series: index + 1 })),
        longest,
      ),
      element('b', {}, locale.numbers.number(seconds, 1)),
    ]);
    return div(
      'stack',
      paragraph(text),
      div('comparison', ...bars),
      details(locale.charts.asTable, [numberTable(budgetRows(budgets, locale))]),
    );
  });

  const route = element('p', { class: 'route' });
  const field = element('input', { type: 'number', min: 0.1, step: 'any', value: nextTarget(board.budget) });
  function showRoute(): void {
    setText(
      route,
      field.valueAsNumber > 0 ? routeText(field.valueAsNumber, board, locale) : wording.target.needsSeconds,
    );
  }
  field.addEventListener('input', () => {
    showRoute();
    say(route);
  });
  showRoute();
  const target = div('stack', labelled(wording.target.label, field), route);
  return [card(wording.change, div('columns', ...comparisons, target))];
}
