import type { Fragment } from '../../model/position.ts';
import type { ButtonGrid } from '../../view/ButtonGrid.ts';

const CELL = 32;

/** The position as a PNG, without the coach's marks. Its digits have the colours that they have on the grid. */
export function pictureOf({ rowCount, columnCount, cells, flags = [] }: Fragment, grid: ButtonGrid): Promise<Blob> {
  const canvas = new OffscreenCanvas(columnCount * CELL + 1, rowCount * CELL + 1);
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const isDark = getComputedStyle(grid.element)
    .color.match(/\d+/g)
    ?.every((part) => Number(part) > 128);
  const [lines, open, closed] = isDark ? ['#11151c', '#262c38', '#596275'] : ['#7d8696', '#f1f3f7', '#bcc4d2'];
  pen.fillStyle = lines;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { font: `bold ${CELL * 0.7}px sans-serif`, textAlign: 'center', textBaseline: 'middle' });
  for (const [cell, digit] of Array.from(cells).entries()) {
    const [row, column] = [Math.floor(cell / columnCount), cell % columnCount];
    pen.fillStyle = digit < 0 ? closed : open;
    pen.fillRect(column * CELL + 1, row * CELL + 1, CELL - 1, CELL - 1);
    if (digit <= 0) continue;
    pen.fillStyle = getComputedStyle(grid.buttonAt({ row, column })).color;
    pen.fillText(String(digit), (column + 0.5) * CELL, (row + 0.56) * CELL);
  }
  pen.fillStyle = '#d1242a';
  for (const { row, column } of flags)
    pen.fill(new Path2D(`M${column * CELL + 10} ${row * CELL + 27}v-21l16 6.5-13 5.5v9z`));
  return canvas.convertToBlob();
}
