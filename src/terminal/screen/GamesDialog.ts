import type { UnfinishedGame } from '../../app/unfinishedGames.ts';
import { MOST_UNFINISHED } from '../../storage/OpenGames.ts';
import { gameLines, pictureLines } from '../text/gameList.ts';
import type { PlayTables } from '../text/playTables.ts';
import { widthOf, wrap } from '../text/width.ts';
import { clamp, FACES } from './BoardPane.ts';
import type { Area, Canvas } from './Canvas.ts';
import type { Dialog } from './Dialog.ts';
import type { Input } from './input.ts';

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
