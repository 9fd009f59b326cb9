/**
 * A board in play, as rows of signs: `.` open, `#` closed, `*` a mine, `F` a flagged mine, and `X` a wrong flag.
 * It is short enough to store, and turning it is turning text.
 */
import type { Coordinate } from '../model/layout.ts';
import type { MinesweeperModel } from '../model/MinesweeperModel.ts';

export type Picture = readonly string[];

export function loadPicture(model: MinesweeperModel, rows: Picture): void {
  const cellsOf = (signs: string): Coordinate[] =>
    rows.flatMap((line, row) => [...line].flatMap((sign, column) => (signs.includes(sign) ? { row, column } : [])));
  model.loadLayout({ rowCount: rows.length, columnCount: rows[0].length, mines: cellsOf('*F') });
  for (const { row, column } of cellsOf('.')) model.openCell(row, column);
  for (const { row, column } of cellsOf('FX')) model.nextCellMark(row, column);
}

export function pictureOf(model: MinesweeperModel): Picture {
  return model
    .getRows()
    .map((cells) =>
      cells
        .map(({ state, mined }) => (state === 'opened' ? '.' : (state === 'flagged' ? 'XF' : '#*')[Number(mined)]))
        .join(''),
    );
}

/** One of the eight ways to turn and mirror it. A board that is not square keeps its shape, and so has four. */
export function turned(rows: Picture, way: number): Picture {
  const isTransposed = way & 4 && rows.length === rows[0].length;
  const lines = isTransposed
    ? rows.map((_, column) => rows.map((line) => line[column]))
    : rows.map((line) => [...line]);
  const mirrored = lines.map((line) => (way & 1 ? line.reverse() : line).join(''));
  return way & 2 ? mirrored.reverse() : mirrored;
}
