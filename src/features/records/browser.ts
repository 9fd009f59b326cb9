/** Records: a card of them in Games, and their own page. */

import type { GameWindow, Page } from '../../browser/GameWindow.ts';
import { timeChart } from '../../browser/widgets/chart.ts';
import { button, link } from '../../browser/widgets/controls.ts';
import { boardName, boardPicker, dateFormat, reviewOf } from '../../browser/widgets/games.ts';
import { buttonRow, card, div, emptyState, figureList, note, numberTable } from '../../browser/widgets/markup.ts';
import { boardKey, type PastGame } from '../../history/results.ts';
import { highest } from '../../history/statistics.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';
import { BEST_KINDS, type BestKind } from './bests.ts';
import type { Records } from './records.ts';
import { bestText, marksOf } from './sentences.ts';
import './records.css';

type RecordsSession = Pick<Session, 'model' | 'getState' | 'bests' | 'records'>;
type BoardWithBests = Records['boards'][number];

const LISTED_BOARDS = 7;
/** The grid of 3BVs has no more rows than this. Beyond that, it leaves out the tens that have no time. */
const MAX_GRID_ROWS = 30;

/** The board in Play, if it has been won, or else the one with the most games. */
function usualBoard({ boards }: Records, { model, getState }: RecordsSession): BoardWithBests | undefined {
  const inPlay = boardKey({ ...model, kind: getState().kind });
  const score = (board: BoardWithBests): number =>
    boardKey(board) === inPlay && board.bests.time.length > 0 ? Infinity : board.played + board.imported;
  return highest(boards, 1, score)[0];
}

function bestLink(kind: BestKind, game: PastGame | undefined, locale: Locale): Node | string {
  return game ? link(reviewOf(game.id), bestText(kind, game, locale)) : '–';
}

function sumLines({ sums }: Records, locale: Locale): HTMLElement[] {
  return sums.map(({ seconds, games }) => {
    const terms = games.flatMap((game, index) => [
      index > 0 ? ' + ' : '',
      link(reviewOf(game.id), locale.numbers.number(game.seconds, 2)),
    ]);
    const total = element('b', {}, `${locale.numbers.number(seconds, 2)} ${locale.figures.secondsUnit}`);
    return element('p', { class: 'sum' }, `${locale.bests.sum}: `, total, ' = ', ...terms);
  });
}

/** Each board's best time, flagless time and speed. */
export async function recordsCard({ locale }: GameWindow, session: RecordsSession): Promise<HTMLElement> {
  const { records: wording, bests } = locale;
  const records = await session.bests();
  if (records.boards.length === 0)
    return card(wording.title, note(wording.none), buttonRow(link('play', locale.places.play, 'button primary')));
  const kinds = ['time', 'flagless', 'speed'] as const;
  const rows = records.boards
    .slice(0, LISTED_BOARDS)
    .map((board) => [
      link(`games/records?board=${encodeURIComponent(boardKey(board))}`, boardName(board, locale)),
      ...kinds.map((kind) => bestLink(kind, board.bests[kind][0], locale)),
    ]);
  const table = numberTable([[wording.board, ...kinds.map((kind) => bests.short[kind])], ...rows]);
  table.classList.add('bests');
  return card(
    wording.title,
    table,
    ...sumLines(records, locale),
    buttonRow(link('games/records', bests.all, 'button')),
  );
}

export async function showRecords({ locale }: GameWindow, session: RecordsSession, page: Page): Promise<void> {
  const { records: wording } = locale;

  function show(records: Records): void {
    const usual = usualBoard(records, session);
    if (!usual) {
      page.show(emptyState('games', wording.empty, wording.none, link('play', locale.places.play, 'button primary')));
      return;
    }
    const picker = boardPicker(records.boards, usual, { page, locale }, (board) => {
      const counts = card(wording.statistics, statistics(board, locale), ...sumLines(records, locale));
      if (board.bests.time.length === 0) page.show(card(locale.bests.title, note(wording.noWins)), counts);
      else page.show(bestsCard(board, page, locale), gridCard(board, locale), counts);
    });
    page.actions.replaceChildren(picker);
  }

  const first = await session.bests();
  show(first);
  // The games of an earlier release do not say whether they were flagless, until that has been worked out.
  if (first.boards.some(({ bests }) => bests.byBbbv.some(({ flagless }) => flagless === undefined)))
    void session.records().then(session.bests).then(show);
}

function statistics(
  board: BoardWithBests,
  { records: wording, bests, meanings, numbers: { number, rate } }: Locale,
): HTMLElement {
  const { played, won, currentStreak, bestStreak, practice, averages } = board;
  const others = (['daily', 'challenges', 'restarts', 'imported'] as const).filter((name) => board[name] > 0);
  const ofPlayed: Parameters<typeof figureList>[0] = [
    [wording.counts.played, number(played)],
    [wording.counts.winRate, played > 0 ? rate(won / played) : '–'],
    [wording.counts.streak, number(currentStreak)],
    [wording.counts.bestStreak, number(bestStreak)],
  ];
  return figureList([
    ...averages.map(({ wins, seconds }): [string, string] => [bests.average(String(wins)), number(seconds, 2)]),
    // Imports are mostly chosen wins, and so say nothing of these.
    ...(played > 0 || board.imported === 0 ? ofPlayed : []),
    [wording.counts.practice, number(practice), meanings.practice],
    ...others.map((name): [string, string] => [wording.counts[name], number(board[name])]),
  ]);
}

/** A tile for each kind of best, and for the chosen one its history and its ten best games. */
function bestsCard({ bests, pastBests }: BoardWithBests, page: Page, locale: Locale): HTMLElement {
  const { bests: wording, records, figures, numbers } = locale;
  const dates = dateFormat(locale, { dateStyle: 'medium' });
  const chosen = div('columns');
  const tiles = BEST_KINDS.map((kind) => {
    const [best] = bests[kind];
    return button(
      { class: 'button best' },
      () => choose(kind),
      element('span', {}, wording.kinds[kind]),
      ' ',
      element('b', {}, best ? bestText(kind, best, locale) : '–'),
    );
  });

  function choose(kind: BestKind): void {
    for (const [index, tile] of tiles.entries()) tile.ariaPressed = String(BEST_KINDS[index] === kind);
    page.remember({ best: kind === 'time' ? undefined : kind });
    if (bests[kind].length === 0) {
      chosen.replaceChildren(note(wording.noneOfKind));
      return;
    }
    const texts = bests[kind].map((game) => bestText(kind, game, locale));
    const rows = bests[kind].map((game, index) => [
      // Equal figures share a place.
      String(texts.indexOf(texts[index]) + 1),
      bestLink(kind, game, locale),
      numbers.number(game.bbbv),
      element('span', {}, dates.format(game.date), ' ', element('small', {}, marksOf(game, locale).join(', '))),
    ]);
    const figureOf = (game: PastGame): number =>
      (kind === 'speed' || kind === 'efficiency' ? game[kind] : game.seconds) ?? 0;
    const points = pastBests[kind]
      .map((game) => ({ date: game.date, value: figureOf(game) }))
      .sort((a, b) => a.date - b.date);
    const format = (value: number): string =>
      kind === 'efficiency' ? numbers.percent(value) : numbers.number(value, 2);
    const history =
      points.length > 1
        ? timeChart({ title: wording.history, points, format, isStepped: true }, locale, page.signal)
        : note(wording.noHistory);
    chosen.replaceChildren(
      history,
      numberTable([[records.rank, wording.short[kind], figures.bbbv, records.date], ...rows]),
    );
  }

  choose(BEST_KINDS.find((kind) => kind === page.query.get('best')) ?? 'time');
  return card(wording.title, div('best-tiles', ...tiles), chosen);
}

/** The best time at each 3BV, ten to a row. The quicker for its 3BV, the stronger its colour, and a gap has none yet. */
function gridCard({ bests: { byBbbv } }: BoardWithBests, locale: Locale): HTMLElement {
  const { bests: wording, numbers } = locale;
  const games = new Map(byBbbv.map((game) => [game.bbbv, game]));
  const usedTens = [...new Set(byBbbv.map(({ bbbv }) => Math.floor(bbbv / 10)))];
  const first = usedTens[0];
  const allTens = Array.from({ length: Math.max(...usedTens) - first + 1 }, (_, index) => first + index);
  const tens = allTens.length > MAX_GRID_ROWS ? usedTens : allTens;
  const speeds = byBbbv.map(({ speed = 0 }) => speed).sort((a, b) => a - b);
  const cells = tens.flatMap((ten) =>
    Array.from({ length: 10 }, (_, digit) => {
      const bbbv = 10 * ten + digit;
      const game = games.get(bbbv);
      const caption = element('small', {}, bbbv > 0 ? String(bbbv) : '');
      if (!game) return element('span', { 'aria-hidden': 'true' }, caption);
      const cell = link(reviewOf(game.id), caption);
      cell.append(` ${numbers.number(game.seconds, 2)}${game.imported ? '*' : ''}`);
      cell.title = [wording.atBbbv(String(bbbv)), ...marksOf(game, locale)].join(', ');
      cell.style.setProperty('--heat', String(speeds.indexOf(game.speed ?? 0) / speeds.length));
      return cell;
    }),
  );
  const imported = byBbbv.some((game) => game.imported) ? ` ${wording.gridImported}` : '';
  return card(wording.byBbbv, note(wording.gridNote + imported), div('bbbv-grid', ...cells));
}
