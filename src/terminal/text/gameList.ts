import type { UnfinishedGame } from '../../app/unfinishedGames.ts';
import { clockText } from '../../history/Stopwatch.ts';
import { gameName } from './boardName.ts';
import type { PlayTables } from './playTables.ts';
import { table } from './width.ts';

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
