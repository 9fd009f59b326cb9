import { clockText } from '../../history/Stopwatch.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session } from '../../session/Session.ts';
import { clamp, FACES } from '../../terminal/screen/BoardPane.ts';
import type { Area, Canvas } from '../../terminal/screen/Canvas.ts';
import { ChoiceList, type Dialog } from '../../terminal/screen/Dialog.ts';
import { type Input, keyOf } from '../../terminal/screen/input.ts';
import type { ScreenControls } from '../../terminal/screen/ScreenControls.ts';
import { table, widestOf } from '../../terminal/text/width.ts';
import { gameName } from '../../terminal/text/wording.ts';
import type { UnfinishedGame } from './UnfinishedGames.ts';

const PICTURE_HEIGHT = 9;
const PICTURE_WIDTH = 60;
const STYLES = { '#': FACES.closed, '.': FACES.opened, F: FACES.flagged };

type UnfinishedSession = Pick<Session, 'unfinishedGames' | 'resume' | 'giveUp' | 'goBack'>;

type Choose = (action: 'resume' | 'giveUp', game: UnfinishedGame) => unknown;

export async function goBackOnScreen({ view, locale }: ScreenControls, session: UnfinishedSession): Promise<void> {
  const { resumed, none } = locale.terminal.unfinished;
  const wentBack = await session.goBack();
  view.say(wentBack ? resumed : none);
}

export async function showUnfinished(screen: ScreenControls, session: UnfinishedSession): Promise<void> {
  const { view, locale } = screen;
  const { resumed, gaveUp, none } = locale.terminal.unfinished;
  const games = await session.unfinishedGames();
  const choose = (action: 'resume' | 'giveUp', { id }: UnfinishedGame): unknown =>
    session[action](id).then(
      () => view.say(action === 'resume' ? resumed : gaveUp),
      () => view.say(none),
    );
  if (games.length === 0) view.say(none);
  else screen.showDialog(new GamesDialog(games, locale, choose));
}

export async function goBackInLines(
  session: UnfinishedSession,
  locale: Locale,
  drawBoard: () => Promise<void>,
): Promise<string[]> {
  const wentBack = await session.goBack();
  await drawBoard();
  return wentBack ? [] : [locale.terminal.unfinished.none];
}

/** For line mode: lists the games or, given its number in that list, resumes one. */
export async function unfinishedLines(session: UnfinishedSession, locale: Locale, number: string): Promise<string[]> {
  if (number) return chooseInLines('resume', session, locale, number);
  const games = await session.unfinishedGames();
  if (games.length === 0) return [locale.terminal.unfinished.none];
  return gameLines(games, locale).flatMap((line, index) => {
    const picture = pictureLines(games[index], PICTURE_HEIGHT, PICTURE_WIDTH);
    return [line, ...picture.map((row) => `   ${row}`)];
  });
}

/** For line mode: resumes or gives up the game that has this number in the list. */
export async function chooseInLines(
  action: 'resume' | 'giveUp',
  session: UnfinishedSession,
  locale: Locale,
  number: string,
): Promise<string[]> {
  const wording = locale.terminal.unfinished;
  const games = await session.unfinishedGames();
  if (games.length === 0) return [wording.none];
  const chosen = /^\d+$/.test(number) ? games[Number(number) - 1] : undefined;
  if (!chosen) return [wording.needsNumber];
  return session[action](chosen.id).then(
    () => (action === 'giveUp' ? [wording.gaveUp] : []),
    () => [wording.none],
  );
}

/** A line for each unfinished game, numbered from 1. */
function gameLines(games: readonly UnfinishedGame[], locale: Locale): string[] {
  const dates = new Intl.DateTimeFormat(locale.language, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
  });
  const dateText = (date: number): string => (date > 0 ? dates.format(date).replace(/\s/g, ' ') : '');
  const rows = games.map((game, index) => [
    String(index + 1),
    gameName(game, locale) + (game.ranked ? '' : `, ${locale.names.practice}`),
    `${locale.board.moves}: ${game.moveCount}`,
    clockText(game.elapsed),
    game.isOnBoard ? locale.unfinished.onBoard : dateText(game.date),
  ]);
  return table(rows, 'r');
}

/** A game's picture within so many lines and columns. Where a sign stands for several cells, it is the commonest. */
function pictureLines({ picture, rowCount, columnCount }: UnfinishedGame, height: number, width: number): string[] {
  const down = Math.ceil(Math.max(rowCount / height, columnCount / width / 2));
  const across = Math.max(Math.ceil(columnCount / width), Math.ceil(down / 2));
  return Array.from({ length: Math.ceil(rowCount / down) }, (_, line) => {
    const rows = picture.slice(line * down, (line + 1) * down);
    const signs = Array.from({ length: Math.ceil(columnCount / across) }, (_, place) => {
      const cells = rows.map((row) => row.slice(place * across, (place + 1) * across)).join('');
      const count = (sign: string): number => cells.split(sign).length - 1;
      return ['F', '.', '#'].sort((a, b) => count(b) - count(a))[0];
    });
    // Signs are twice as tall as they are wide.
    return signs.join(down === 1 && columnCount * 2 <= width ? ' ' : '');
  });
}

/** The unfinished games, with the picture of the chosen one under them. */
class GamesDialog implements Dialog {
  readonly #games: readonly UnfinishedGame[];
  readonly #locale: Locale;
  readonly #choose: Choose;
  readonly #list: ChoiceList;
  /** X has been pressed once, and a second X gives the chosen game up. */
  #isAsking = false;

  constructor(games: readonly UnfinishedGame[], locale: Locale, choose: Choose) {
    this.#games = games;
    this.#locale = locale;
    this.#choose = choose;
    this.#list = new ChoiceList(games.length);
  }

  get keys(): Dialog['keys'] {
    return this.#locale.terminal.keys[this.#isAsking ? 'givingUp' : 'unfinished'];
  }

  draw(canvas: Canvas, { top, height }: Area): void {
    const lines = gameLines(this.#games, this.#locale);
    const pictureHeight = Math.min(PICTURE_HEIGHT, Math.floor(height / 2));
    const count = clamp(height - pictureHeight - 2, 1, lines.length);
    const x = canvas.centre(widestOf(lines) + 2);
    const hasMore = this.#list.draw(canvas, x, { top, height: count }, lines);
    if (hasMore) canvas.put(x, top + count, 'v', { bold: true });
    const picture = pictureLines(this.#games[this.#list.chosen], Math.max(pictureHeight, 1), canvas.width);
    for (const [down, line] of picture.entries()) {
      for (const [across, sign] of [...line].entries()) {
        // A space between two signs has the colour of the one before it.
        const style = STYLES[(sign.trim() || line[across - 1]) as keyof typeof STYLES];
        canvas.put(canvas.centre(line.length) + across, top + count + 1 + down, sign, style);
      }
    }
  }

  handle(input: Input): boolean {
    const key = keyOf(input);
    const wasAsking = this.#isAsking;
    this.#isAsking = key === 'x';
    if (wasAsking) {
      if (key === 'x') this.#choose('giveUp', this.#games[this.#list.chosen]);
      return key !== 'x';
    }
    const isClick = this.#list.handle(input);
    if (!isClick && key !== 'enter' && key !== 'space') return key !== 'escape' && key !== 'c';
    this.#choose('resume', this.#games[this.#list.chosen]);
    return false;
  }
}
