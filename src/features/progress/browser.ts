/** Train: what holds the player back, the drills, the two ledgers, the trends and the lessons. */

import type { GameWindow, Page } from '../../browser/GameWindow.ts';
import { link, textButton, watch } from '../../browser/widgets/controls.ts';
import { boardName, boardPicker } from '../../browser/widgets/games.ts';
import { card, div, emptyState, note, paragraph } from '../../browser/widgets/markup.ts';
import { say } from '../../browser/widgets/say.ts';
import { isDay } from '../../history/days.ts';
import { boardKey } from '../../history/results.ts';
import type { Session } from '../../session/Session.ts';
import { element } from '../../view/dom.ts';
import { filterList, judgingStatus, originLists } from '../library/filters.browser.ts';
import type { GameFilter } from '../library/gameFilter.ts';
import { diagnosisOf, drillsCard, patternsCard, trendsCard } from './cards.browser.ts';
import { rememberWeakness } from './coachCard.browser.ts';
import { changeCards, gamesLostCard, secondsCard } from './ledgers.browser.ts';
import type { BoardProgress, Progress } from './progress.ts';
import { effectText, monthName } from './sentences.ts';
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
  const boardField = element('div');
  const lessons = links.lessons.map(({ address, title, text }) => {
    const tile = link(address, element('h2', {}, title));
    tile.className = 'card tile';
    tile.append(note(text));
    return tile;
  });

  const tiles = div('tiles', ...lessons);
  const start = [
    link('play', locale.places.play, 'button primary'),
    textButton(locale.backup.import, links.importFiles),
  ];
  const empty = emptyState('train', wording.empty, wording.none, ...start);
  // The parts are made once and refilled, so that the end of the judging costs a reader neither focus nor place.
  const [diagnosis, effects, ledgers, patterns] = Array.from({ length: 4 }, () => div('stack judged'));
  const trends = div('stack');
  const weakness = card(wording.weakness, diagnosis, judgingStatus(viewer, locale));
  weakness.classList.add('weakness');
  const drills = drillsCard(viewer.getState().progress, effects, locale);
  let listedKeys = '';
  let pickedKey = '';

  function show(progress: Progress): void {
    const { boards } = progress;
    refill(effects, ...progress.drillEffects.map((effect) => paragraph(effectText(effect, locale))));
    if (boards.length === 0) {
      body.replaceChildren(empty, tiles, drills);
      boardField.replaceChildren();
      return;
    }
    if (!weakness.isConnected)
      body.replaceChildren(div('columns lead', weakness, drills), ledgers, trends, tiles, patterns);
    const main = boards[progress.mainBoard];
    refill(diagnosis, ...diagnosisOf(progress, boardName(main, locale), locale));
    refill(patterns, patternsCard(progress, locale));
    const keys = [main, ...boards].map(boardKey).join();
    // The list is made again only if its boards change, since that would close it and take its focus.
    if (keys === listedKeys && boardField.hasChildNodes()) showBoard();
    else boardField.replaceChildren(boardPicker(boards, main, { page, locale }, (board) => showBoard(boardKey(board))));
    listedKeys = keys;
  }

  function showBoard(key = pickedKey): void {
    const { progress } = viewer.getState();
    const board = progress.boards.find((each) => boardKey(each) === key) as BoardProgress;
    const columns = div('columns', secondsCard(board, locale), gamesLostCard(progress, locale));
    pickedKey = key;
    refill(ledgers, columns, ...changeCards(board, locale));
    refill(trends, trendsCard(board, locale, page));
  }

  async function sayConclusion(): Promise<void> {
    await viewer.judged();
    if (weakness.isConnected) say(diagnosis.children[0]);
  }

  const { sources } = viewer.getState();
  const choose = (name: string) => (value: string | undefined) => {
    page.remember({ [name]: value });
    viewer.setFilter(filterOf());
    void sayConclusion();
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
  void sayConclusion();
}

/** Leaves a part alone if it says the same already. */
function refill(part: HTMLElement, ...content: HTMLElement[]): void {
  if (part.textContent !== content.map(({ textContent }) => textContent).join('')) part.replaceChildren(...content);
}

function daysOfMonth(month: string): Pick<GameFilter, 'from' | 'to'> {
  const to = [31, 30, 29, 28].map((day) => `${month}-${day}`).find(isDay);
  return { from: to && `${month}-01`, to };
}
