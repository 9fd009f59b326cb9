import type { GameWindow } from '../../browser/GameWindow.ts';
import { download } from '../../browser/platform/transfer.ts';
import { textButton, watch } from '../../browser/widgets/controls.ts';
import { closeWithDialog, openDialog } from '../../browser/widgets/dialog.ts';
import { boardName, boardPicker, dateFormat } from '../../browser/widgets/games.ts';
import { lineChart } from '../../browser/widgets/lineChart.ts';
import { buttonRow, details, div, note, paragraph, table } from '../../browser/widgets/markup.ts';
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
  const body = element('div');
  const trend = element('div');
  const lost = element('div');
  const conclusion = element('p', { class: 'conclusion' });
  const practiseWeakness = (): void => links.practise(viewer.getState().progress.weakness ?? undefined);
  const practise = textButton('', practiseWeakness, { primary: true });
  let chosenName = boardName({ ...session.model, kind: session.getState().kind }, locale);

  function trends(board: BoardProgress): Node[] {
    const { points } = board;
    if (points.length < 2) return [paragraph(wording.tooFewGames(number(board.counted)))];
    const first = points[0];
    const last = points[points.length - 1];
    const rows = points.map((point) => [
      number(point.game),
      ...FIGURES.map((name) => figureText(name, point[name], locale)),
    ]);
    const headings = [wording.game, ...FIGURES.map((name) => wording.form[name])];
    const ends = [days.format(first.date), days.format(last.date)] as const;
    const charts = FIGURES.map((name) => {
      const format = (value?: number): string => figureText(name, value, locale);
      const label = wording.chart(wording.form[name], format(first[name]), format(last[name]));
      const values = points.map((point) => point[name]);
      const chart = lineChart(values, { label, format, width: 260, ends });
      const caption = element('figcaption', {}, `${wording.form[name]} `, element('b', {}, format(last[name])));
      return element('figure', {}, caption, chart);
    });
    const sameNumbers = details(wording.asTable, [table(headings, rows)]);
    return [div('charts', ...charts), note(wording.window(number(board.window))), sameNumbers];
  }

  function losses({ causes, avoidable, latestLosses }: BoardProgress): Node[] {
    const total = avoidable + causes.luck;
    if (total === 0) return [paragraph(wording.noLosses)];
    const rows = CAUSES.filter((cause) => causes[cause] > 0).map((cause) => {
      const bar = element('progress', { max: total, value: causes[cause], 'aria-hidden': 'true' });
      const games = latestLosses[cause].map(({ id, date }) =>
        textButton(dates.format(date), () => links.watchGame(id)),
      );
      const count = element('b', {}, number(causes[cause]));
      const summary = element('summary', {}, element('span', {}, wording.causes[cause]), bar, count);
      return element('details', { class: 'cause' }, summary, buttonRow(...games));
    });
    return [paragraph(wording.avoidable(number(avoidable), number(total))), ...rows];
  }

  function skills(progress: Progress): HTMLElement {
    const { assessed, guesses, drills } = progress;
    const lines = [wording.guesses(number(guesses.poor), number(guesses.forced))];
    if (drills.answered > 0) lines.push(wording.drilled(number(drills.right), number(drills.answered)));
    const source = note(wording.skillsFrom(number(assessed)));
    return section(wording.skills, source, tableOf(skillRows(progress, locale)), ...lines.map(paragraph));
  }

  function showBoard(board: BoardProgress): void {
    chosenName = boardName(board, locale);
    trend.replaceChildren(section(wording.trends, ...trends(board)));
    lost.replaceChildren(section(wording.losses, ...losses(board)));
    if (board.thisWeek.games + board.lastWeek.games > 0)
      lost.append(section(wording.byWeek, tableOf(weekRows(board, locale))));
  }

  function show(progress: Progress): void {
    const { boards, weakness } = progress;
    setText(conclusion, conclusionText(progress, locale));
    setText(practise, weakness ? wording.practise : wording.practiseMixed);
    body.replaceChildren(paragraph(wording.none));
    if (boards.length === 0) return;
    const picker = element('label', {}, wording.board, boardPicker(boards, chosenName, locale, showBoard));
    const csv = textButton(wording.csv, () => download('minesweeper-results.csv', new Blob([viewer.csv()])));
    body.replaceChildren(div('top', picker, csv), trend, div('columns', lost, skills(progress)));
  }

  const filters = div('filters', ...originLists(viewer, locale.library));
  const dialog = openDialog(locale, 'progress', wording.title, filters, judgingStatus(viewer, locale), body);
  dialog.append(buttonRow(conclusion, practise));
  closeWithDialog(dialog, viewer);
  watch(viewer, 'progress', show);
}
