import type { GameWindow } from '../../browser/GameWindow.ts';
import { boardName, gameName } from '../../browser/widgets/boardName.ts';
import { iconButton, textButton } from '../../browser/widgets/controls.ts';
import { buttonRow, dateFormat, figureList, openDialog, table, term } from '../../browser/widgets/dialog.ts';
import { lineChart } from '../../browser/widgets/lineChart.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import type { BoardHistory, History, PastGame } from './records.ts';
import './records.css';

interface RecordsLinks {
  /** Resolves to false if the game's moves are not stored. */
  watchGame(id: string): Promise<boolean>;
  openLibrary(): void;
  addBackupButtons(dialog: { row: HTMLElement; status: HTMLElement; refresh(): Promise<void> }): void;
}

export async function openRecords(
  { locale }: GameWindow,
  session: Pick<Session, 'model' | 'getState' | 'history'>,
  links: RecordsLinks,
): Promise<void> {
  const { records: wording, figures, meanings, backup } = locale;
  const { number, rate } = locale.numbers;
  const dates = dateFormat(locale);
  const seconds = (game: PastGame): string => number(game.seconds, 2);
  const heading = (text: string): HTMLElement => element('h3', {}, text);
  const body = element('div');
  const backupNote = element('p', { class: 'note' });
  const status = element('p', { role: 'status' });

  function watchButton({ id, date }: PastGame): HTMLElement {
    return iconButton('play', wording.watch(dates.format(date)), async () => {
      if (!(await links.watchGame(id))) setText(status, wording.noReplay);
    });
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
      const summary = element('span', {}, gameName({ ...result, ranked: true }, locale), element('br'), outcome);
      if (!result.ranked) summary.append(' · ', term(locale.names.practice, meanings.practice));
      return [summary, seconds(result), dates.format(result.date), watchButton(result)];
    });
    return table([wording.outcome, figures.seconds, wording.date, wording.replay], rows);
  }

  function show({ boards, recent, lastExport, isPersistent }: History): void {
    const exported = backup.lastExport(lastExport === undefined ? undefined : dates.format(lastExport));
    setText(backupNote, boards.length > 0 ? `${exported}${isPersistent ? '' : ` ${backup.mayBeCleared}`}` : '');
    if (boards.length === 0) {
      body.replaceChildren(element('p', {}, wording.none));
      return;
    }
    const current = boardName({ ...session.model, kind: session.getState().kind }, locale);
    const names = boards.map((board) => boardName(board, locale));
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

  const refresh = async (): Promise<void> => show(await session.history());
  const row = buttonRow(backupNote, status, textButton(locale.commands.library, links.openLibrary));
  links.addBackupButtons({ row, status, refresh });
  openDialog(locale, 'records', wording.title, body).append(row);
  await refresh();
}

const LISTED = 8;

/** Lists the latest games where the screen has room for them. Each opens its replay. */
export function showLatestGames(
  ui: GameWindow,
  session: Pick<Session, 'history'>,
  links: Pick<RecordsLinks, 'watchGame'>,
): void {
  const { locale } = ui;
  const {
    records,
    numbers: { number },
    figures: { secondsUnit },
  } = locale;
  const dates = dateFormat(locale);
  const latest = element('div', { class: 'latest' });

  function entry(game: PastGame): HTMLElement {
    const name = gameName(game, locale);
    const outcome = game.won ? element('b', {}, `${number(game.seconds, 2)} ${secondsUnit}`) : records.lost;
    const attributes = { type: 'button', title: records.watch(dates.format(game.date)) };
    const button = element('button', attributes, element('span', {}, `${name} `), outcome);
    button.addEventListener('click', async () => {
      if (!(await links.watchGame(game.id))) ui.notices.show('replay', { text: records.noReplay });
    });
    return element('li', {}, button);
  }

  async function update(): Promise<void> {
    if (!latest.checkVisibility()) return;
    const games = (await session.history()).recent.slice(0, LISTED);
    if (games.length > 0)
      latest.replaceChildren(element('h2', {}, records.latest), element('ol', {}, ...games.map(entry)));
  }

  ui.footer.append(latest);
  ui.watch('result', (result) => {
    if (result || !latest.firstChild) void update();
  });
  // An import in the records dialog may have added games.
  document.addEventListener('close', update, { capture: true, signal: ui.signal });
}
