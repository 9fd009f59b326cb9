import { askForFiles, download } from '../../browser/platform/transfer.ts';
import { boardName, gameName } from '../../browser/widgets/boardName.ts';
import { iconButton, textButton } from '../../browser/widgets/controls.ts';
import {
  buttonRow,
  dateFormat,
  dialogWording,
  figureList,
  openDialog,
  table,
  term,
} from '../../browser/widgets/dialog.ts';
import { type GameWindow, onDemand } from '../../browser/widgets/GameWindow.ts';
import { lineChart } from '../../browser/widgets/lineChart.ts';
import { loadWording } from '../../i18n/language.ts';
import { numbersIn } from '../../i18n/numbers.ts';
import { storageTranslations } from '../../i18n/storage/index.ts';
import { element, setText } from '../../view/dom.ts';
import type { BoardHistory, History, PastGame } from './records.ts';

export async function openRecords(ui: GameWindow, reading: Promise<History>): Promise<void> {
  const { session } = ui;
  const [{ records: wording, figures, meanings, files, commands }, storage] = await Promise.all([
    dialogWording(ui),
    loadWording(storageTranslations, ui.language),
  ]);
  const { number, rate } = numbersIn(ui.language);
  const dates = dateFormat(ui);
  const seconds = (game: PastGame): string => number(game.seconds, 2);
  const heading = (text: string): HTMLElement => element('h3', {}, text);
  const body = element('div');
  const safety = element('p', { class: 'note' });
  const status = element('p', { role: 'status' });

  function watchButton({ id, date }: PastGame): HTMLElement {
    return iconButton('play', wording.watch(dates.format(date)), () =>
      onDemand(ui, import('../replay/browser.ts'), async ({ openReplay }) => {
        if (!(await openReplay(ui, id))) setText(status, wording.noReplay);
      }),
    );
  }

  function counts({ played, won, currentStreak, bestStreak, practice }: BoardHistory): HTMLElement {
    return figureList([
      [wording.counts.played, number(played)],
      [wording.counts.winRate, played > 0 ? rate(won / played) : '–'],
      [wording.counts.streak, number(currentStreak)],
      [wording.counts.bestStreak, number(bestStreak)],
      [wording.counts.practice, number(practice), meanings.practice],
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
    const speed = term(figures.speed, meanings.speed);
    return [
      table([wording.rank, figures.seconds, speed, wording.date, wording.replay], bestRows),
      heading(wording.times),
      lineChart(charted, {
        label,
        format: (value) => number(value, value % 1 ? 1 : 0),
        ringed: charted.indexOf(Math.min(...charted)),
      }),
      element('details', {}, element('summary', {}, wording.asTable), sameNumbers),
    ];
  }

  function recentTable(recent: readonly PastGame[]): HTMLElement {
    const rows = recent.map((result) => {
      const outcome = result.won ? wording.won : wording.lost;
      const summary = element('span', {}, gameName({ ...result, ranked: true }, ui.wording), element('br'), outcome);
      if (!result.ranked) summary.append(' · ', term(ui.wording.practice, meanings.practice));
      return [summary, seconds(result), dates.format(result.date), watchButton(result)];
    });
    return table([wording.outcome, figures.seconds, wording.date, wording.replay], rows);
  }

  function show({ boards, recent, lastExport, isPersistent }: History): void {
    const exported = storage.lastExport(lastExport === undefined ? undefined : dates.format(lastExport));
    setText(safety, boards.length > 0 ? `${exported}${isPersistent ? '' : ` ${storage.mayBeCleared}`}` : '');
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

  /** A long history takes a while, during which the buttons wait. */
  async function transfer(work: () => Promise<string>): Promise<void> {
    if (transfers.ariaBusy) return;
    transfers.ariaBusy = 'true';
    status.replaceChildren(element('progress', { 'aria-label': wording.title }));
    const outcome = await work().catch(() => files.unreadable);
    show(await session.history());
    transfers.ariaBusy = null;
    status.replaceChildren(outcome);
  }

  async function exportAll(): Promise<string> {
    const exported = await session.exportBackup(async (text) => {
      // A browser keeps large blobs on the disk, and texts in memory.
      const pieces: Blob[] = [];
      for await (const piece of text) pieces.push(new Blob([piece]));
      download('minesweeper-backup.json', ...pieces);
    });
    return storage.exported(exported);
  }

  async function importAll(file: File): Promise<string> {
    const outcome = await session.importBackup(file);
    return 'fault' in outcome ? storage.notImported(outcome) : storage.imported(outcome);
  }

  const transfers = buttonRow(
    safety,
    status,
    textButton(commands.library, () => onDemand(ui, import('../library/browser.ts'), (part) => part.openLibrary(ui))),
    textButton(wording.export, () => transfer(exportAll)),
    textButton(wording.import, () => askForFiles(([file]) => transfer(() => importAll(file)))),
  );
  openDialog(ui, 'records', wording.title, body).append(transfers);
  show(await reading);
}

const LISTED = 8;

/** From now on, lists the latest games where the screen has room for them. Each opens its replay. */
export default async function showLatest(ui: GameWindow): Promise<void> {
  const { results, records, secondsUnit } = await dialogWording(ui);
  const [{ number }, dates] = [numbersIn(ui.language), dateFormat(ui)];
  const latest = element('div', { class: 'latest' });

  function entry(game: PastGame): HTMLElement {
    const name = gameName(game, ui.wording);
    const outcome = game.won ? element('b', {}, `${number(game.seconds, 2)} ${secondsUnit}`) : records.lost;
    const attributes = { type: 'button', title: records.watch(dates.format(game.date)) };
    const button = element('button', attributes, element('span', {}, `${name} `), outcome);
    button.addEventListener('click', () =>
      onDemand(ui, import('../replay/browser.ts'), async ({ openReplay }) => {
        if (!(await openReplay(ui, game.id))) ui.notices.show('replay', { text: records.noReplay });
      }),
    );
    return element('li', {}, button);
  }

  async function update(): Promise<void> {
    if (!latest.checkVisibility()) return;
    const games = (await ui.session.history()).recent.slice(0, LISTED);
    if (games.length > 0)
      latest.replaceChildren(element('h2', {}, results.latest), element('ol', {}, ...games.map(entry)));
  }

  ui.footer.append(latest);
  ui.watch('result', (result) => (result || !latest.firstChild) && update());
  // An import in the records dialog may have added games.
  document.addEventListener('close', update, { capture: true, signal: ui.signal });
}
