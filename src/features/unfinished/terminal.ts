import { clockText } from '../../history/Stopwatch.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Session, SessionState } from '../../session/Session.ts';
import { MOST_UNFINISHED } from '../../storage/OpenGames.ts';
import { clamp, FACES } from '../../terminal/screen/BoardPane.ts';
import type { Area, Canvas } from '../../terminal/screen/Canvas.ts';
import type { Dialog } from '../../terminal/screen/Dialog.ts';
import type { Input } from '../../terminal/screen/input.ts';
import type { ScreenControls } from '../../terminal/screen/ScreenControls.ts';
import { table, widthOf, wrap } from '../../terminal/text/width.ts';
import { gameName } from '../../terminal/text/wording.ts';
import type { UnfinishedGame } from './UnfinishedGames.ts';

const PICTURE_HEIGHT = 9;
const STYLES = { '#': FACES.closed, '.': FACES.opened, F: FACES.flagged };

type UnfinishedSession = Pick<Session, 'unfinishedGames' | 'resume' | 'goBack'>;

export function setAsideNews(state: SessionState, before: Partial<SessionState>, { terminal }: Locale): string[] {
  const isNew = state.notice !== before.notice || state.revision !== before.revision;
  return state.notice === 'setAside' && isNew ? [terminal.unfinished.canUndo] : [];
}

export async function goBackOnScreen({ view, locale }: ScreenControls, session: UnfinishedSession): Promise<void> {
  const { resumed, none } = locale.terminal.unfinished;
  view.say((await session.goBack()) ? resumed : none);
}

export async function showUnfinished(screen: ScreenControls, session: UnfinishedSession): Promise<void> {
  const { view, locale } = screen;
  const { resumed, none } = locale.terminal.unfinished;
  const games = await session.unfinishedGames();
  const resume = ({ id }: UnfinishedGame): unknown =>
    session.resume(id).then(
      () => view.say(resumed),
      () => view.say(none),
    );
  if (games.length === 0) view.say(none);
  else screen.showDialog(new GamesDialog(games, locale, resume));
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
  const wording = locale.terminal.unfinished;
  const games = await session.unfinishedGames();
  if (games.length === 0) return [wording.none];
  if (!number) {
    const pictures = games.map((game) => pictureLines(game, PICTURE_HEIGHT, 60).map((line) => `   ${line}`));
    return [
      ...gameLines(games, locale).flatMap((line, index) => [line, ...pictures[index]]),
      wording.limit(MOST_UNFINISHED),
    ];
  }
  const chosen = /^\d+$/.test(number) ? games[Number(number) - 1] : undefined;
  if (!chosen) return [wording.needsNumber];
  return session.resume(chosen.id).then(
    () => [],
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
  const rows = games.map((game, index) => [
    String(index + 1),
    gameName(game, locale) + (game.ranked ? '' : `, ${locale.names.practice}`),
    `${locale.board.moves}: ${game.moveCount}`,
    clockText(game.elapsed),
    game.isOnBoard
      ? locale.terminal.unfinished.onBoard
      : game.date > 0
        ? dates.format(game.date).replace(/\s/g, ' ')
        : '',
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
      return ['F', '.', '#'].sort((a, b) => cells.split(b).length - cells.split(a).length)[0];
    });
    // Signs are twice as tall as they are wide.
    return signs.join(down === 1 && columnCount * 2 <= width ? ' ' : '');
  });
}

/** The unfinished games, with the picture of the chosen one under them. */
class GamesDialog implements Dialog {
  readonly keys: Dialog['keys'];
  readonly #games: readonly UnfinishedGame[];
  readonly #locale: Locale;
  readonly #resume: (game: UnfinishedGame) => void;
  #chosen = 0;
  /** As last drawn: the first game in sight, its line, and how many there are. */
  #viewport = { first: 0, top: 0, count: 0 };

  constructor(games: readonly UnfinishedGame[], locale: Locale, resume: (game: UnfinishedGame) => void) {
    this.keys = locale.terminal.keys.menu;
    this.#games = games;
    this.#locale = locale;
    this.#resume = resume;
  }

  draw(canvas: Canvas, { top, height }: Area): void {
    const lines = gameLines(this.#games, this.#locale);
    const note =
      height > 2 * PICTURE_HEIGHT ? wrap(this.#locale.terminal.unfinished.limit(MOST_UNFINISHED), canvas.width) : [];
    const pictureHeight = Math.min(PICTURE_HEIGHT, Math.floor(height / 2));
    const count = clamp(height - pictureHeight - note.length - 2, 1, lines.length);
    const first = clamp(this.#chosen - Math.floor(count / 2), 0, lines.length - count);
    const x = canvas.centre(Math.max(...lines.map(widthOf)) + 2);
    this.#viewport = { first, top, count };
    for (const [down, line] of lines.slice(first, first + count).entries()) {
      if (first + down === this.#chosen)
        canvas.put(x, top + down, `> ${line}`, { colour: 'black', background: 'yellow', bold: true });
      else canvas.put(x + 2, top + down, line);
    }
    if (first + count < lines.length) canvas.put(x, top + count, 'v', { bold: true });
    const picture = pictureLines(this.#games[this.#chosen], Math.max(pictureHeight, 1), canvas.width);
    for (const [down, line] of picture.entries()) {
      for (const [across, sign] of [...line].entries()) {
        // A space between two signs has the colour of the one before it.
        const style = STYLES[(sign.trim() || line[across - 1]) as keyof typeof STYLES];
        canvas.put(canvas.centre(line.length) + across, top + count + 1 + down, sign, style);
      }
    }
    for (const [down, line] of note.entries())
      canvas.put(canvas.centre(widthOf(line)), top + height - note.length + down, line, { dim: true });
  }

  handle(input: Input): boolean {
    const { first, top, count } = this.#viewport;
    const name = input.kind === 'key' ? input.name : '';
    const isClicked = input.kind === 'press' && input.y >= top && input.y < top + count;
    const step = { up: -1, down: 1, home: -Infinity, end: Infinity }[name] ?? 0;
    this.#chosen = isClicked ? first + input.y - top : clamp(this.#chosen + step, 0, this.#games.length - 1);
    if (!isClicked && name !== 'enter' && name !== 'space') return name !== 'escape' && name !== 'c';
    this.#resume(this.#games[this.#chosen]);
    return false;
  }
}
