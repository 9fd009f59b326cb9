import type { BoardHistory, History, PastGame } from '../../app/records.ts';
import { loadWording } from '../../i18n/language.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { storageTranslations } from '../../i18n/storage/index.ts';
import { element, setText } from '../../view/dom.ts';
import { askForFile, download } from '../platform/transfer.ts';
import { boardName } from '../window/boardName.ts';
import { iconButton, textButton } from '../window/controls.ts';
import { type GameWindow, onDemand } from '../window/GameWindow.ts';
import { buttonRow, dialogWording, figureList, openDialog, table } from './dialog.ts';
import { timesChart } from './timesChart.ts';

/** Merges an exported file into the history. Returns the sentence that says how it went. */
async function importFile(ui: GameWindow, file: Blob): Promise<string> {
  const [wording, { files }] = await Promise.all([loadWording(storageTranslations, ui.language), dialogWording(ui)]);
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return files.unreadable;
  const outcome = await ui.session.importBackup(text);
  return 'added' in outcome ? wording.imported(outcome.added) : wording.notImported(outcome);
}

export async function openRecords(ui: GameWindow, reading: Promise<History>): Promise<void> {
  const { session } = ui;
  const { records: wording, figures } = await dialogWording(ui);
  const { number, percent } = numbersIn(ui.language);
  const dates = new Intl.DateTimeFormat(navigator.languages.find((tag) => tag.startsWith(ui.language)) ?? ui.language, {
    dateStyle: 'short',
    timeStyle: 'short',
  });
  const seconds = (game: PastGame): string => number(game.seconds, 2);
  const heading = (text: string): HTMLElement => element('h3', {}, text);
  const body = element('div');
  const status = element('p', { role: 'status' });

  function watchButton({ id, date }: PastGame): HTMLElement {
    return iconButton('play', wording.watch(dates.format(date)), () =>
      onDemand(ui, import('./replay.ts'), async ({ openReplay }) => {
        if (!(await openReplay(ui, id))) setText(status, wording.noReplay);
      }),
    );
  }

  function counts({ played, won, currentStreak, bestStreak, practice }: BoardHistory): HTMLElement {
    return figureList([
      [wording.counts.played, number(played)],
      [wording.counts.winRate, played > 0 ? percent(won / played) : '–'],
      [wording.counts.streak, number(currentStreak)],
      [wording.counts.bestStreak, number(bestStreak)],
      [wording.counts.practice, number(practice)],
    ]);
  }

  function times({ bestTimes, latestWins: wins }: BoardHistory): Node[] {
    if (wins.length === 0) return [element('p', {}, wording.noWins)];
    const bestRows = bestTimes.map((record) => [
      number(record.rank),
      seconds(record),
      record.speed ? number(record.speed, 2) : '–',
      dates.format(record.date),
      watchButton(record),
    ]);
    const charted = wins.map((win) => win.seconds);
    const label = wording.chart(wins.length, number(Math.min(...charted), 2), seconds(wins[wins.length - 1]));
    const sameNumbers = table(
      [wording.date, figures.seconds],
      wins.map((win) => [dates.format(win.date), seconds(win)]),
    );
    return [
      table([wording.rank, figures.seconds, figures.speed, wording.date, wording.replay], bestRows),
      heading(wording.times),
      timesChart(charted, label, number),
      element('details', {}, element('summary', {}, wording.asTable), sameNumbers),
    ];
  }

  function recentTable(recent: readonly PastGame[]): HTMLElement {
    const rows = recent.map((result) => {
      const outcome = [result.won ? wording.won : wording.lost, !result.ranked && ui.wording.practice]
        .filter(Boolean)
        .join(' · ');
      const summary = element('span', {}, boardName(result, ui.wording), element('br'), outcome);
      return [summary, seconds(result), dates.format(result.date), watchButton(result)];
    });
    return table([wording.outcome, figures.seconds, wording.date, wording.replay], rows);
  }

  function show({ boards, recent }: History): void {
    if (boards.length === 0) {
      body.replaceChildren(element('p', {}, wording.none));
      return;
    }
    const current = boardName({ ...session.model, kind: session.getState().kind }, ui.wording);
    const names = boards.map((board) => boardName(board, ui.wording));
    const picker = element(
      'select',
      {},
      ...names.map((name) => element('option', { selected: name === current }, name)),
    );
    const chosen = element('div');
    const showChosen = (): void => {
      const board = boards[picker.selectedIndex];
      chosen.replaceChildren(counts(board), heading(wording.best), ...times(board));
    };
    picker.addEventListener('change', showChosen);
    showChosen();
    body.replaceChildren(
      element('label', {}, wording.board, picker),
      chosen,
      heading(wording.recent),
      element('div', { class: 'recent' }, recentTable(recent)),
    );
  }

  async function importAndShow(file: File): Promise<void> {
    const outcome = await importFile(ui, file);
    show(await session.history());
    setText(status, outcome);
  }

  const transfers = buttonRow(
    status,
    textButton(wording.export, async () => download('minesweeper-backup.json', await session.exportBackup())),
    textButton(wording.import, () => askForFile(importAndShow)),
  );
  openDialog(ui, 'records', wording.title, body).append(transfers);
  show(await reading);
}
