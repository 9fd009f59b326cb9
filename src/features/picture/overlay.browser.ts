/** A screenshot under a board's cells, with its reading in their corners. */

import type { BoardGrid } from '../../browser/board/BoardGrid.ts';
import { keyOf } from '../../coach/advice.ts';
import type { Locale } from '../../i18n/locale.ts';
import { element } from '../../view/dom.ts';
import type { Box } from './pixels.ts';
import type { Reading } from './Reading.ts';
import { bitmapOf } from './reader.browser.ts';
import './picture.css';

/** Puts the part of the picture that is in the box under the grid, cell under cell. */
export async function underlayPicture(grid: BoardGrid, file: Blob, { left, top, right, bottom }: Box): Promise<void> {
  const width = Math.ceil(right - left);
  const height = Math.ceil(bottom - top);
  const canvas = element('canvas', { width, height, 'aria-hidden': 'true' });
  grid.element.classList.add('on-picture');
  grid.element.prepend(canvas);
  const bitmap = await bitmapOf(file);
  canvas.getContext('2d')?.drawImage(bitmap, left, top, right - left, bottom - top, 0, 0, width, height);
}

/** Gives each cell the sign that was read, which the position lacks where it is in doubt. */
export function overlayReading(grid: BoardGrid, { rows, doubtful }: Reading, { picture, editor }: Locale): void {
  const names: Record<string, string> = { '#': editor.signs.closed, F: editor.signs.flag, 0: editor.signs.empty };
  const inDoubt = new Set(doubtful.map(keyOf));
  for (const [row, signs] of rows.entries()) {
    for (const [column, sign] of [...signs].entries()) {
      const button = grid.buttonAt({ row, column });
      const isInDoubt = inDoubt.has(keyOf({ row, column }));
      button.dataset.read = sign;
      button.toggleAttribute('data-doubt', isInDoubt);
      if (isInDoubt) {
        button.title = picture.inDoubt(names[sign] ?? sign);
        // A screen reader is to say the doubt, and not the chance of a mine.
        button.removeAttribute('aria-description');
      } else button.removeAttribute('title');
    }
  }
}
