/** Train: what holds the player back, the drills, the two ledgers, the trends and the lessons. */

import type { GameWindow, Page } from '../../browser/GameWindow.ts';
import { timeChart } from '../../browser/widgets/chart.ts';
import { link, textButton, watch } from '../../browser/widgets/controls.ts';
import { boardName, boardPicker } from '../../browser/widgets/games.ts';
import {
  buttonRow,
  card,
  details,
  div,
  emptyState,
  note,
  numberTable,
  paragraph,
} from '../../browser/widgets/markup.ts';
import { PATTERNS, TOPICS } from '../../coach/patterns.ts';
import { isDay } from '../../history/days.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';
import { drillOf } from '../drills/browser.ts';
import { topicName } from '../drills/sentences.ts';
import { filterList, judgingStatus, originLists } from '../library/filters.browser.ts';
import type { GameFilter } from '../library/gameFilter.ts';
import { rememberWeakness } from './coachCard.browser.ts';
import { changeCards, gamesLostCard, secondsCard } from './ledgers.browser.ts';
import type { BoardProgress, Progress } from './progress.ts';
import { diagnosisText, effectText, FIGURES, figureText, monthName, skillRows, weekRows } from './sentences.ts';
import './progress.css';

const FEW_GAMES = 5;

interface TrainLinks {
  importFiles(): void;
  readonly lessons: readonly { address: string; title: string; text: string }[];
}

export async function showTrain(
  ui: GameWindow,
  session: Pick<Session, 'openProgress'>,
  page: Page,
  links: TrainLinks,
): Promise<void> {
  const { locale } = ui;
  const wording = locale.progress;
  const filterOf = (): GameFilter => {
    const [month, player, source] = ['month', 'player', 'source'].map((name) => page.query.get(name) ?? undefined);
    return { player, source, ...(month && daysOfMonth(month)) };
  };
  const viewer = await page.keep(session.openProgress(filterOf()));
  const body = div('stack');
  const status = judgingStatus(viewer, locale);
  const boardField = element('div');
  const lessons = links.lessons.map(({ address, title, text }) => {
    const tile = link(address, element('h2', {}, title));
    tile.className = 'card tile';
    tile.append(note(text));
    return tile;
  });

  const tiles = div('tiles', ...lessons);

  function show(): void {
    const { progress } = viewer.getState();
    const { boards } = progress;
    if (boards.length === 0) {
      const start = [
        link('play', locale.places.play, 'button primary'),
        textButton(locale.backup.import, links.importFiles),
      ];
      body.replaceChildren(
        emptyState('train', wording.empty, wording.none, ...start),
        tiles,
        drillsCard(progress, locale),
      );
      boardField.replaceChildren();
      return;
    }
    const main = boards[progress.mainBoard];
    const onBoard = div('stack');
    const lost = gamesLostCard(progress, locale);
    const picker = boardPicker(boards, main, { page, locale }, (board) =>
      onBoard.replaceChildren(
        div('stack judged', div('columns', secondsCard(board, locale), lost), ...changeCards(board, locale)),
        trendsCard(board, locale, page),
      ),
    );
    boardField.replaceChildren(picker);
    const lead = div(
      'columns lead',
      weaknessCard(progress, boardName(main, locale), status, locale),
      drillsCard(progress, locale),
    );
    body.replaceChildren(lead, onBoard, tiles, div('judged', patternsCard(progress, locale)));
  }

  const { sources } = viewer.getState();
  const choose = (name: string) => (value: string | undefined) => {
    page.remember({ [name]: value });
    viewer.setFilter(filterOf());
  };
  const months = sources.months.map((month): [string, string] => [month, monthName(month, locale)]);
  const period = filterList(
    wording.period,
    [['', wording.latest], ...months],
    page.query.get('month'),
    choose('month'),
  );
  page.actions.append(boardField, period);
  page.show(body, div('fields', ...originLists(sources, page, locale, choose)));
  watch(viewer, 'progress', show);
  watch(viewer, 'progress', ({ weakness }) => {
    if (!Object.values(filterOf()).some(Boolean)) rememberWeakness(weakness);
  });
  // Until many new games are judged, what is said of the others would mislead.
  watch(viewer, 'judging', (judging) => body.classList.toggle('outdated', (judging?.total ?? 0) > FEW_GAMES));
}

function daysOfMonth(month: string): Pick<GameFilter, 'from' | 'to'> {
  const to = [31, 30, 29, 28].map((day) => `${month}-${day}`).find(isDay);
  return { from: to && `${month}-01`, to };
}

function weaknessCard(progress: Progress, mainBoard: string, status: HTMLElement, locale: Locale): HTMLElement {
  const wording = locale.progress;
  const [headline, ...rest] = diagnosisText(progress, mainBoard, locale);
  const action = progress.weakness
    ? link(drillOf(progress.weakness), wording.practise, 'button primary')
    : link('play', locale.places.play, 'button primary');
  const made = card(
    wording.weakness,
    element('p', { class: 'conclusion' }, headline),
    ...rest.map((text, index) => (index ? note(text) : paragraph(text))),
    buttonRow(action),
    status,
  );
  made.classList.add('weakness');
  return made;
}

function drillsCard({ dueDrills, drills, drillEffects }: Progress, locale: Locale): HTMLElement {
  const wording = locale.progress;
  const { number } = locale.numbers;
  const topics = TOPICS.map((topic) => link(drillOf(topic), topicName(topic, locale), 'button'));
  return card(
    locale.drills.title,
    paragraph(dueDrills > 0 ? wording.due(number(dueDrills)) : wording.noneDue),
    ...drillEffects.map((effect) => paragraph(effectText(effect, locale))),
    buttonRow(link(drillOf(), dueDrills > 0 ? wording.practiseDue : wording.practiseMixed, 'button')),
    details(wording.chooseTopic, [buttonRow(...topics)]),
    drills.answered > 0 ? note(wording.drilled(number(drills.right), number(drills.answered))) : '',
  );
}

function trendsCard(board: BoardProgress, locale: Locale, page: Page): HTMLElement {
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

function patternsCard(progress: Progress, locale: Locale): HTMLElement {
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
