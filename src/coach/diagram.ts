/**
 * A board in play, as rows of signs: `.` open, `#` closed, `*` a mine, `F` a flagged mine, and `X` a wrong flag.
 * A drill may also mark an open cell as `@`, and closed safe ones as `o`. It is short enough to store, and easy to rotate and mirror.
 */
import type { Coordinate } from '../model/layout.ts';
import type { MinesweeperCell } from '../model/MinesweeperCell.ts';
import type { MinesweeperModel } from '../model/MinesweeperModel.ts';

export type Diagram = readonly string[];

/** The cells that have one of these signs. */
export function cellsWith(signs: string, rows: Diagram): Coordinate[] {
  return rows.flatMap((line, row) =>
    [...line].flatMap((sign, column) => (signs.includes(sign) ? { row, column } : [])),
  );
}

export function withSign(sign: string, cells: readonly Coordinate[], rows: Diagram): Diagram {
  const lines = rows.map((line) => [...line]);
  for (const { row, column } of cells) lines[row][column] = sign;
  return lines.map((line) => line.join(''));
}

export function loadDiagram(model: MinesweeperModel, rows: Diagram): void {
  const cellsOf = (signs: string): Coordinate[] => cellsWith(signs, rows);
  model.loadLayout({ rowCount: rows.length, columnCount: rows[0].length, mines: cellsOf('*F') });
  for (const { row, column } of cellsOf('.@')) model.openCell(row, column);
  for (const { row, column } of cellsOf('FX')) model.nextCellMark(row, column);
}

export function diagramOf(model: MinesweeperModel): Diagram {
  const signOf = ({ state, mined }: MinesweeperCell): string => {
    if (state === 'opened') return '.';
    if (state === 'flagged') return mined ? 'F' : 'X';
    return mined ? '*' : '#';
  };
  return model.getRows().map((cells) => cells.map(signOf).join(''));
}

/**
 * Rotates and mirrors a picture. `way` is 0 to 7, and its bits mirror the columns (1), mirror the rows (2) and swap
 * rows with columns (4). Only a square board is swapped, so that a board keeps its shape.
 */
export function transformDiagram(rows: Diagram, way: number): Diagram {
  const isTransposed = way & 4 && rows.length === rows[0].length;
  const lines = isTransposed
    ? rows.map((_, column) => rows.map((line) => line[column]))
    : rows.map((line) => [...line]);
  const mirrored = lines.map((line) => (way & 1 ? line.reverse() : line).join(''));
  return way & 2 ? mirrored.reverse() : mirrored;
}
