import type { GameWindow } from '../../browser/GameWindow.ts';
import { download } from '../../browser/platform/transfer.ts';
import { boardName } from '../../browser/widgets/boardName.ts';
import { textButton, watch } from '../../browser/widgets/controls.ts';
import { buttonRow, dateFormat, openDialog, paragraphs, table } from '../../browser/widgets/dialog.ts';
import { lineChart } from '../../browser/widgets/lineChart.ts';
import { CAUSES } from '../../coach/causes.ts';
import type { Topic } from '../../coach/patterns.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { judgingStatus, originLists } from './filters.browser.ts';
import type { BoardProgress, Progress } from './progress.ts';
import { conclusionText, FIGURES, figureText, skillRows, weekRows } from './tables.ts';

interface ProgressLinks {
  watchGame(id: string): void;
  practise(topic?: Topic): void;
}

export async function openProgress(
  { locale }: GameWindow,
  session: Pick<Session, 'model' | 'getState' | 'openProgress'>,
  links: ProgressLinks,
): Promise<void> {
  const viewer = await session.openProgress();
  const wording = locale.progress;
  const { number } = locale.numbers;
  const dates = dateFormat(locale);
  const days = new Intl.DateTimeFormat(locale.language, { month: 'short', day: 'numeric' });
  const section = (title: string, ...content: Node[]): HTMLElement =>
    element('section', {}, element('h3', {}, title), ...content);
  const tableOf = ([headings, ...rows]: string[][]): HTMLElement => table(headings, rows);
  const note = (text: string): HTMLElement => element('p', { class: 'note' }, text);
  const body = element('div');
  const conclusion = element('p', { class: 'conclusion' });
  const practise = textButton('', () => links.practise(viewer.getState().progress.weakness ?? undefined), {
    primary: true,
  });
  let chosenName = boardName({ ...session.model, kind: session.getState().kind }, locale);

  function trends(board: BoardProgress): Node[] {
    const { points } = board;
    if (points.length < 2) return paragraphs([wording.tooFewGames(number(board.counted))]);
    const first = points[0];
    const last = points[points.length - 1];
    const rows = points.map((point) => [
      number(point.game),
      ...FIGURES.map((name) => figureText(name, point[name], locale)),
    ]);
    const headings = [wording.game, ...FIGURES.map((name) => wording.form[name])];
    const charts = FIGURES.map((name) => {
      const format = (value?: number): string => figureText(name, value, locale);
      const label = wording.chart(wording.form[name], format(first[name]), format(last[name]));
      const chart = lineChart(
        points.map((point) => point[name]),
        { label, format, width: 260, ends: [days.format(first.date), days.format(last.date)] },
      );
      return element(
        'figure',
        {},
        element('figcaption', {}, `${wording.form[name]} `, element('b', {}, format(last[name]))),
        chart,
      );
    });
    return [
      element('div', { class: 'charts' }, ...charts),
      note(wording.window(number(board.window))),
      element('details', {}, element('summary', {}, wording.asTable), table(headings, rows)),
    ];
  }

  function losses({ causes, avoidable, latestLosses }: BoardProgress): Node[] {
    const total = avoidable + causes.luck;
    if (total === 0) return paragraphs([wording.noLosses]);
    const rows = CAUSES.filter((cause) => causes[cause] > 0).map((cause) => {
      const bar = element('progress', { max: total, value: causes[cause], 'aria-hidden': 'true' });
      const games = latestLosses[cause].map(({ id, date }) =>
        textButton(dates.format(date), () => links.watchGame(id)),
      );
      const summary = element(
        'summary',
        {},
        element('span', {}, wording.causes[cause]),
        bar,
        element('b', {}, number(causes[cause])),
      );
      return element('details', { class: 'cause' }, summary, buttonRow(...games));
    });
    return [...paragraphs([wording.avoidable(number(avoidable), number(total))]), ...rows];
  }

  function skills(progress: Progress): HTMLElement {
    const { assessed, guesses, drills } = progress;
    const lines = [wording.guesses(number(guesses.poor), number(guesses.forced))];
    if (drills.answered > 0) lines.push(wording.drilled(number(drills.right), number(drills.answered)));
    return section(
      wording.skills,
      note(wording.skillsFrom(number(assessed))),
      tableOf(skillRows(progress, locale)),
      ...paragraphs(lines),
    );
  }

  function show(progress: Progress): void {
    const { boards, weakness } = progress;
    setText(conclusion, conclusionText(progress, locale));
    setText(practise, weakness ? wording.practise : wording.practiseMixed);
    body.replaceChildren(...paragraphs([wording.none]));
    if (boards.length === 0) return;
    const names = boards.map((board) => boardName(board, locale));
    const picker = element(
      'select',
      {},
      ...names.map((name) => element('option', { selected: name === chosenName }, name)),
    );
    const trend = element('div');
    const lost = element('div');
    function showBoard(): void {
      const board = boards[picker.selectedIndex];
      chosenName = picker.value;
      trend.replaceChildren(section(wording.trends, ...trends(board)));
      lost.replaceChildren(section(wording.losses, ...losses(board)));
      if (board.thisWeek.games + board.lastWeek.games > 0)
        lost.append(section(wording.byWeek, tableOf(weekRows(board, locale))));
    }
    picker.addEventListener('change', showBoard);
    showBoard();
    const csv = textButton(wording.csv, () => download('minesweeper-results.csv', new Blob([viewer.csv()])));
    body.replaceChildren(
      element('div', { class: 'top' }, element('label', {}, wording.board, picker), csv),
      trend,
      element('div', { class: 'columns' }, lost, skills(progress)),
    );
  }

  const dialog = openDialog(
    locale,
    'progress',
    wording.title,
    element('div', { class: 'filters' }, ...originLists(viewer, locale.library)),
    judgingStatus(viewer, locale),
    body,
  );
  dialog.append(buttonRow(conclusion, practise));
  dialog.addEventListener('close', viewer.close);
  watch(viewer, 'progress', show);
}
