import { svg } from '../../browser/widgets/art.ts';
import { cellsWith, type Diagram } from '../../coach/diagram.ts';

/** In pixels: just room for a digit of the smallest text. */
const CELL = 14;

/** A small picture of a position. */
export function thumbnail(rows: Diagram): SVGElement {
  const mines = cellsWith('*F', rows);
  const squares = (signs: string, look: string): SVGElement[] =>
    cellsWith(signs, rows).map(({ row, column }) =>
      svg('rect', { class: look, x: column * CELL, y: row * CELL, width: CELL - 1, height: CELL - 1 }),
    );
  const digits = cellsWith('.', rows).flatMap(({ row, column }) => {
    const around = mines.filter((mine) => Math.abs(mine.row - row) <= 1 && Math.abs(mine.column - column) <= 1);
    const place = { x: (column + 0.46) * CELL, y: (row + 0.78) * CELL };
    return around.length > 0 ? svg('text', place, String(around.length)) : [];
  });
  const shapes = [...squares('.', 'opened'), ...squares('#*', 'closed'), ...squares('F', 'flagged'), ...digits];
  const size = { width: rows[0].length * CELL, height: rows.length * CELL };
  return svg('svg', { class: 'thumbnail', ...size, 'aria-hidden': 'true' }, ...shapes);
}
