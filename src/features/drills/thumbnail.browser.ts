import { svg } from '../../browser/widgets/art.ts';
import { cellsWith, type Diagram } from '../../coach/diagram.ts';

/** A small picture of a position, in which a cell is one unit wide. */
export function thumbnail(rows: Diagram): SVGElement {
  const mines = cellsWith('*F', rows);
  const squares = (signs: string, look: string): SVGElement[] =>
    cellsWith(signs, rows).map(({ row, column }) =>
      svg('rect', { class: look, x: column, y: row, width: 0.92, height: 0.92 }),
    );
  const digits = cellsWith('.', rows).flatMap(({ row, column }) => {
    const around = mines.filter((mine) => Math.abs(mine.row - row) <= 1 && Math.abs(mine.column - column) <= 1);
    return around.length > 0 ? svg('text', { x: column + 0.46, y: row + 0.75 }, String(around.length)) : [];
  });
  const shapes = [...squares('.', 'opened'), ...squares('#*', 'closed'), ...squares('F', 'flagged'), ...digits];
  const viewBox = `0 0 ${rows[0].length} ${rows.length}`;
  return svg('svg', { class: 'thumbnail', viewBox, 'aria-hidden': 'true' }, ...shapes);
}
