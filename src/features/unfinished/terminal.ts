import { clockText } from '../../history/Stopwatch.ts';
import { MOST_UNFINISHED } from '../../storage/OpenGames.ts';
import { clamp, FACES } from '../../terminal/screen/BoardPane.ts';
import type { Area, Canvas } from '../../terminal/screen/Canvas.ts';
import type { Dialog } from '../../terminal/screen/Dialog.ts';
import type { Input } from '../../terminal/screen/input.ts';
import { gameName } from '../../terminal/text/boardName.ts';
import type { PlayTables } from '../../terminal/text/playTables.ts';
import { table, widthOf, wrap } from '../../terminal/text/width.ts';
import type { UnfinishedGame } from './UnfinishedGames.ts';

/** A line for each unfinished game, numbered from 1. */
export function gameLines(games: readonly UnfinishedGame[], wording: PlayTables): string[] {
  const dates = new Intl.DateTimeFormat(wording.language, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: 'numeric',
  });
  const rows = games.map((game, index) => [
    String(index + 1),
    gameName(game, wording) + (game.ranked ? '' : `, ${wording.practice}`),
    `${wording.moves}: ${game.moveCount}`,
    clockText(game.elapsed),
    game.isOnBoard ? wording.games.onBoard : game.date > 0 ? dates.format(game.date).replace(/\s/g, ' ') : '',
  ]);
  return table(rows, 'r');
}

/** A game's picture within so many lines and columns. Where a sign stands for several cells, it is the commonest. */
export function pictureLines(
  { picture, rowCount, columnCount }: UnfinishedGame,
  height: number,
  width: number,
): string[] {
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

const PICTURE_HEIGHT = 9;
const STYLES = { '#': FACES.closed, '.': FACES.opened, F: FACES.flagged };

/** The unfinished games, with the picture of the chosen one under them. */
export class GamesDialog implements Dialog {
  readonly keys: Dialog['keys'];
  readonly #games: readonly UnfinishedGame[];
  readonly #wording: PlayTables;
  readonly #resume: (game: UnfinishedGame) => void;
  #chosen = 0;
  /** As last drawn: the first game in sight, its line, and how many there are. */
  #sight = { first: 0, top: 0, count: 0 };

  constructor(games: readonly UnfinishedGame[], wording: PlayTables, resume: (game: UnfinishedGame) => void) {
    this.keys = wording.keys.menu;
    this.#games = games;
    this.#wording = wording;
    this.#resume = resume;
  }

  draw(canvas: Canvas, { top, height }: Area): void {
    const lines = gameLines(this.#games, this.#wording);
    const note = height > 2 * PICTURE_HEIGHT ? wrap(this.#wording.games.limit(MOST_UNFINISHED), canvas.width) : [];
    const pictureHeight = Math.min(PICTURE_HEIGHT, Math.floor(height / 2));
    const count = clamp(height - pictureHeight - note.length - 2, 1, lines.length);
    const first = clamp(this.#chosen - Math.floor(count / 2), 0, lines.length - count);
    const x = canvas.centre(Math.max(...lines.map(widthOf)) + 2);
    this.#sight = { first, top, count };
    for (const [down, line] of lines.slice(first, first + count).entries()) {
      if (first + down === this.#chosen)
        canvas.put(x, top + down, `> ${line}`, { colour: 'black', background: 'yellow', bold: true });
      else canvas.put(x + 2, top + down, line);
    }
    if (first + count < lines.length) canvas.put(x, top + count, 'v', { bold: true });
    for (const [down, line] of pictureLines(
      this.#games[this.#chosen],
      Math.max(pictureHeight, 1),
      canvas.width,
    ).entries()) {
      const left = canvas.centre(line.length);
      for (const [across, sign] of [...line].entries()) {
        canvas.put(
          left + across,
          top + count + 1 + down,
          sign,
          STYLES[(sign.trim() || line[across - 1]) as keyof typeof STYLES],
        );
      }
    }
    for (const [down, line] of note.entries())
      canvas.put(canvas.centre(widthOf(line)), top + height - note.length + down, line, { dim: true });
  }

  handle(input: Input): boolean {
    const { first, top, count } = this.#sight;
    const name = input.kind === 'key' ? input.name : '';
    const isClicked = input.kind === 'press' && input.y >= top && input.y < top + count;
    const step = { up: -1, down: 1, home: -Infinity, end: Infinity }[name] ?? 0;
    this.#chosen = isClicked ? first + input.y - top : clamp(this.#chosen + step, 0, this.#games.length - 1);
    if (!isClicked && name !== 'enter' && name !== 'space') return name !== 'escape' && name !== 'c';
    this.#resume(this.#games[this.#chosen]);
    return false;
  }
}
