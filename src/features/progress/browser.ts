import { download } from '../../browser/platform/transfer.ts';
import { boardName } from '../../browser/widgets/boardName.ts';
import { textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, dateFormat, openDialog, paragraphs, table } from '../../browser/widgets/dialog.ts';
import { type GameWindow, onDemand, watch } from '../../browser/widgets/GameWindow.ts';
import { lineChart } from '../../browser/widgets/lineChart.ts';
import { CAUSES } from '../../coach/causes.ts';
import { loadWording } from '../../i18n/language.ts';
import { libraryTranslations } from '../../i18n/library/index.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { element, setText } from '../../view/dom.ts';
import { judgingStatus, originLists } from './filters.browser.ts';
import type { BoardProgress, Progress } from './progress.ts';
import { FIGURES, loadProgressTables } from './tables.ts';
import './progress.css';

export async function openProgress(ui: GameWindow): Promise<void> {
  const [viewer, wording, library] = await Promise.all([
    ui.session.openProgress(),
    loadProgressTables(ui.language),
    loadWording(libraryTranslations, ui.language),
  ]);
  const { number } = numbersIn(ui.language);
  const [dates, days] = [dateFormat(ui), new Intl.DateTimeFormat(ui.language, { month: 'short', day: 'numeric' })];
  const section = (title: string, ...content: Node[]): HTMLElement =>
    element('section', {}, element('h3', {}, title), ...content);
  const tableOf = ([headings, ...rows]: string[][]): HTMLElement => table(headings, rows);
  const note = (text: string): HTMLElement => element('p', { class: 'note' }, text);
  const [body, conclusion] = [element('div'), element('p', { class: 'conclusion' })];
  const practise = textButton(
    '',
    () =>
      onDemand(ui, import('../drills/browser.ts'), (part) =>
        part.openDrill(ui, viewer.getState().progress.weakness ?? undefined),
      ),
    { primary: true },
  );
  let chosenName = boardName({ ...ui.session.model, kind: ui.session.getState().kind }, ui.wording);

  function trends(board: BoardProgress): Node[] {
    const { points } = board;
    if (points.length < 2) return paragraphs([wording.tooFewGames(number(board.counted))]);
    const [first, last] = [points[0], points[points.length - 1]];
    const charts = FIGURES.map((name) => {
      const format = (value?: number): string => wording.figure(name, value);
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
      element('details', {}, element('summary', {}, wording.asTable), tableOf(wording.pointRows(board))),
    ];
  }

  function losses({ causes, avoidable, latestLosses }: BoardProgress): Node[] {
    const total = avoidable + causes.luck;
    if (total === 0) return paragraphs([wording.noLosses]);
    const rows = CAUSES.filter((cause) => causes[cause] > 0).map((cause) => {
      const bar = element('progress', { max: total, value: causes[cause], 'aria-hidden': 'true' });
      const games = latestLosses[cause].map(({ id, date }) =>
        textButton(dates.format(date), () =>
          onDemand(ui, import('../replay/browser.ts'), (part) => part.openReplay(ui, id)),
        ),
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
      tableOf(wording.skillRows(progress)),
      ...paragraphs(lines),
    );
  }

  function show(progress: Progress): void {
    const { boards, weakness } = progress;
    setText(conclusion, wording.conclusion(progress));
    setText(practise, weakness ? wording.practise : wording.practiseMixed);
    body.replaceChildren(...paragraphs([wording.none]));
    if (boards.length === 0) return;
    const names = boards.map((board) => boardName(board, ui.wording));
    const picker = element(
      'select',
      {},
      ...names.map((name) => element('option', { selected: name === chosenName }, name)),
    );
    const [trend, lost] = [element('div'), element('div')];
    function showBoard(): void {
      const board = boards[picker.selectedIndex];
      chosenName = picker.value;
      trend.replaceChildren(section(wording.trends, ...trends(board)));
      lost.replaceChildren(section(wording.losses, ...losses(board)));
      if (board.thisWeek.games + board.lastWeek.games > 0)
        lost.append(section(wording.byWeek, tableOf(wording.weekRows(board))));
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
    ui,
    'progress',
    wording.title,
    element('div', { class: 'filters' }, ...originLists(viewer, library)),
    judgingStatus(viewer, wording, numbersIn(ui.language)),
    body,
  );
  dialog.append(buttonRow(conclusion, practise));
  dialog.addEventListener('close', viewer.close);
  watch(viewer, 'progress', show);
}
