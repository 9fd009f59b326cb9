import type { GameWindow } from '../../browser/GameWindow.ts';
import { button, iconButton, textButton } from '../../browser/widgets/controls.ts';
import { openDialog } from '../../browser/widgets/dialog.ts';
import { boardName, boardPicker, dateFormat, gameName } from '../../browser/widgets/games.ts';
import { lineChart } from '../../browser/widgets/lineChart.ts';
import { buttonRow, details, div, figureList, note, paragraph, table, term } from '../../browser/widgets/markup.ts';
import type { Session } from '../../session/Session.ts';
import { element, setText } from '../../view/dom.ts';
import { homeScreenNote } from '../backup/browser.ts';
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
  const backupNote = note('');
  const status = element('p', { role: 'status' });

  function watchButton({ id, date }: PastGame): HTMLElement {
    return iconButton('play', wording.watch(dates.format(date)), async () => {
      if (!(await links.watchGame(id))) setText(status, wording.noReplay);
    });
  }

  function counts(board: BoardHistory): HTMLElement {
    const { played, won, currentStreak, bestStreak, practice } = board;
    const others = (['daily', 'challenges', 'restarts'] as const).filter((name) => board[name] > 0);
    return figureList([
      [wording.counts.played, number(played)],
      [wording.counts.winRate, played > 0 ? rate(won / played) : '–'],
      [wording.counts.streak, number(currentStreak)],
      [wording.counts.bestStreak, number(bestStreak)],
      [wording.counts.practice, number(practice), meanings.practice],
      ...others.map((name): [string, string] => [wording.counts[name], number(board[name])]),
    ]);
  }

  function times({ bestTimes, latestWins: wins }: BoardHistory): Node[] {
    if (wins.length === 0) return [paragraph(wording.noWins)];
    const bestRows = bestTimes.map((record) => [
      number(record.rank),
      seconds(record),
      record.speed ? number(record.speed, 2) : '–',
      dates.format(record.date),
      watchButton(record),
    ]);
    const charted = wins.map((win) => win.seconds);
    const best = Math.min(...charted);
    const format = (value: number): string => number(value, value % 1 ? 1 : 0);
    const label = wording.chart(wins.length, number(best, 2), seconds(wins[wins.length - 1]));
    const sameNumbers = table(
      [wording.date, figures.seconds],
      wins.map((win) => [dates.format(win.date), seconds(win)]),
    );
    const speed = term(figures.speed, meanings.speed);
    return [
      table([wording.rank, figures.seconds, speed, wording.date, wording.replay], bestRows),
      heading(wording.times),
      lineChart(charted, { label, format, circled: charted.indexOf(best) }),
      details(wording.asTable, [sameNumbers]),
    ];
  }

  function recentTable(recent: readonly PastGame[]): HTMLElement {
    const rows = recent.map((result) => {
      const outcome = result.won ? wording.won : wording[result.gaveUp ? 'gaveUp' : 'lost'];
      const summary = element('span', {}, gameName({ ...result, ranked: true }, locale), element('br'), outcome);
      if (!result.ranked) summary.append(' · ', term(locale.names.practice, meanings.practice));
      return [summary, seconds(result), dates.format(result.date), watchButton(result)];
    });
    return table([wording.outcome, figures.seconds, wording.date, wording.replay], rows);
  }

  function show({ boards, recent, lastExport, isPersistent }: History): void {
    const exported = backup.lastExport(lastExport === undefined ? undefined : dates.format(lastExport));
    const notes = [exported, ...(isPersistent ? [] : [backup.mayBeCleared]), ...homeScreenNote(locale)];
    setText(backupNote, boards.length > 0 ? notes.join(' ') : '');
    if (boards.length === 0) {
      body.replaceChildren(paragraph(wording.none));
      return;
    }
    const current = boardName({ ...session.model, kind: session.getState().kind }, locale);
    const chosen = element('div');
    const picker = boardPicker(boards, current, locale, (board) =>
      chosen.replaceChildren(counts(board), heading(wording.best), ...times(board)),
    );
    const label = element('label', {}, wording.board, picker);
    body.replaceChildren(label, chosen, heading(wording.recent), div('recent', recentTable(recent)));
  }

  const refresh = async (): Promise<void> => show(await session.history());
  const row = buttonRow(backupNote, status, textButton(locale.commands.library, links.openLibrary));
  links.addBackupButtons({ row, status, refresh });
  openDialog(locale, 'records', wording.title, body).append(row);
  await refresh();
}

const LATEST_COUNT = 8;
const UPDATE_DELAY_MS = 300;

/** Lists the latest games where the screen has room for them. Each opens its replay. */
export function showLatestGames(
  ui: GameWindow,
  session: Pick<Session, 'history' | 'watchResults'>,
  links: Pick<RecordsLinks, 'watchGame'>,
): void {
  const { locale } = ui;
  const { records, numbers, figures } = locale;
  const dates = dateFormat(locale);
  const latest = div('latest');

  function entry(game: PastGame): HTMLElement {
    async function watchGame(): Promise<void> {
      if (!(await links.watchGame(game.id))) ui.notices.show('replay', { text: records.noReplay });
    }
    const name = element('span', {}, `${gameName(game, locale)} `);
    const time = element('b', {}, `${numbers.number(game.seconds, 2)} ${figures.secondsUnit}`);
    const title = records.watch(dates.format(game.date));
    return element('li', {}, button({ title }, watchGame, name, game.won ? time : records.lost));
  }

  async function update(): Promise<void> {
    if (!latest.checkVisibility()) return;
    const games = (await session.history()).recent.slice(0, LATEST_COUNT);
    if (games.length > 0)
      latest.replaceChildren(element('h2', {}, records.latest), element('ol', {}, ...games.map(entry)));
  }

  ui.footer.append(latest);
  ui.watch('result', (result) => {
    if (result || !latest.firstChild) void update();
  });
  // Another window may finish a game, and an import stores many, one after another.
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopWatching = session.watchResults(() => {
    clearTimeout(timer);
    timer = setTimeout(update, UPDATE_DELAY_MS);
  });
  ui.signal.addEventListener('abort', stopWatching);
}
