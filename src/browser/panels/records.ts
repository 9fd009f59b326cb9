import { Archive, RECENT_REPLAYS } from '../../history/Archive.ts';
import { exportBackup, importBackup } from '../../history/backup.ts';
import { speedOf } from '../../history/figures.ts';
import { bestTimes, boardKey, groupByBoard, levelOf, type Result, statisticsOf } from '../../history/results.ts';
import { toSeconds } from '../../history/Stopwatch.ts';
import { loadWording } from '../../i18n/language.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { storageTranslations } from '../../i18n/storage/index.ts';
import { element, setText } from '../../view/dom.ts';
import { iconButton, textButton } from '../controls.ts';
import { type App, onDemand } from '../game/App.ts';
import { buttonRow, figureList, openDialog, panelWording, table } from './dialog.ts';
import { timesChart } from './timesChart.ts';
import { askForFile, download } from './transfer.ts';

const CHARTED_WINS = 50;

/** Merges an exported file into the store. Returns the sentence that says how it went. */
async function importFile(app: App, file: Blob): Promise<string> {
  const [wording, { files }] = await Promise.all([loadWording(storageTranslations, app.language), panelWording(app)]);
  const text = await file.text().catch(() => undefined);
  if (text === undefined) return files.unreadable;
  const outcome = await importBackup(app.store, text);
  return 'added' in outcome ? wording.imported(outcome.added) : wording.notImported(outcome);
}

export async function openRecords(app: App, reading: Promise<Result[]>): Promise<void> {
  const archive = new Archive(app.store);
  const { records: wording, figures } = await panelWording(app);
  const { number, percent } = numbersIn(app.language);
  const dates = new Intl.DateTimeFormat(
    navigator.languages.find((tag) => tag.startsWith(app.language)) ?? app.language,
    { dateStyle: 'short', timeStyle: 'short' },
  );
  const seconds = ({ time }: Result): string => number(toSeconds(time), 2);
  const heading = (text: string): HTMLElement => element('h3', {}, text);
  const body = element('div');
  const status = element('p', { role: 'status' });

  function nameOf(board: Result): string {
    const level = levelOf(board);
    const name = level ? app.wording.levels[level] : app.wording.size(board);
    return board.kind === 'no-guess' ? `${name} · ${app.wording.noGuessTag}` : name;
  }

  function watchButton({ id, date }: Result): HTMLElement {
    return iconButton('play', wording.watch(dates.format(date)), async () => {
      const game = await archive.replay(id);
      if (game) await onDemand(app, import('./replay.ts'), (part) => part.openReplay(app, game));
      else setText(status, wording.noReplay);
    });
  }

  function counts(results: Result[]): HTMLElement {
    const { played, won, currentStreak, bestStreak, practice } = statisticsOf(results);
    return figureList([
      [wording.counts.played, number(played)],
      [wording.counts.winRate, played > 0 ? percent(won / played) : '–'],
      [wording.counts.streak, number(currentStreak)],
      [wording.counts.bestStreak, number(bestStreak)],
      [wording.counts.practice, number(practice)],
    ]);
  }

  function times(results: Result[]): Node[] {
    const wins = results.filter(({ won, ranked }) => won && ranked).slice(-CHARTED_WINS);
    if (wins.length === 0) return [element('p', {}, wording.noWins)];
    const bestRows = bestTimes(results).map((record) => {
      const speed = speedOf(record);
      return [
        number(record.rank),
        seconds(record),
        speed ? number(speed, 2) : '–',
        dates.format(record.date),
        watchButton(record),
      ];
    });
    const charted = wins.map(({ time }) => toSeconds(time));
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

  function recent(results: Result[]): HTMLElement {
    const rows = results
      .slice(-RECENT_REPLAYS)
      .toReversed()
      .map((result) => {
        const outcome = [result.won ? wording.won : wording.lost, !result.ranked && app.wording.practice]
          .filter(Boolean)
          .join(' · ');
        const summary = element('span', {}, nameOf(result), element('br'), outcome);
        return [summary, seconds(result), dates.format(result.date), watchButton(result)];
      });
    return table([wording.outcome, figures.seconds, wording.date, wording.replay], rows);
  }

  function show(results: Result[]): void {
    if (results.length === 0) {
      body.replaceChildren(element('p', {}, wording.none));
      return;
    }
    const groups = groupByBoard(results);
    const current = boardKey(app.recorder.game);
    const picker = element(
      'select',
      {},
      ...groups.map(([board]) => element('option', { selected: boardKey(board) === current }, nameOf(board))),
    );
    const chosen = element('div');
    const showChosen = (): void => {
      const group = groups[picker.selectedIndex];
      chosen.replaceChildren(counts(group), heading(wording.best), ...times(group));
    };
    picker.addEventListener('change', showChosen);
    showChosen();
    body.replaceChildren(
      element('label', {}, wording.board, picker),
      chosen,
      heading(wording.recent),
      element('div', { class: 'recent' }, recent(results)),
    );
  }

  async function importAndShow(file: File): Promise<void> {
    const outcome = await importFile(app, file);
    show(await archive.results());
    setText(status, outcome);
  }

  const transfers = buttonRow(
    status,
    textButton(wording.export, async () => download('minesweeper-backup.json', await exportBackup(app.store))),
    textButton(wording.import, () => askForFile(importAndShow)),
  );
  openDialog(app, 'records', wording.title, body).append(transfers);
  show(await reading);
}
