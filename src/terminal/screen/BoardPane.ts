import type { Coordinate } from '../../model/layout.ts';
import type { CellLook, ReadonlyModel } from '../../model/ReadonlyModel.ts';
import { CHANCE_SCALE, type Style } from '../text/style.ts';
import type { Area, Canvas } from './Canvas.ts';

/** How a cell is drawn. The sign is one column wide, and is enough without the colours. */
export interface Face extends Style {
  readonly sign: string;
}

/** Changes the face of a cell for a while. What it leaves out stays as it is. */
export type FaceChange = Coordinate & Partial<Face>;

export const FACES: Record<CellLook, Face> = {
  closed: { sign: '#', colour: 'tileSign', background: 'tile' },
  opened: { sign: '.', colour: 'faint', background: 'paper' },
  flagged: { sign: 'F', colour: 'red', background: 'cream', bold: true },
  questioned: { sign: '?', colour: 'black', background: 'tile', bold: true },
  mine: { sign: '*', colour: 'black', background: 'pink', bold: true },
  exploded: { sign: '@', colour: 'white', background: 'red', bold: true },
  wrongFlag: { sign: 'X', colour: 'white', background: 'purple', bold: true },
};
const DIGITS = (['blue', 'green', 'red', 'purple', 'brown', 'teal', 'black', 'grey'] as const).map(
  (colour, index): Face => ({ sign: String(index + 1), colour, background: 'paper', bold: true }),
);
export const CURSOR: Style = { colour: 'black', background: 'yellow', bold: true };
/** Yellow would be lost among the colours of the chances. */
const DARK_CURSOR: Style = { colour: 'white', background: 'black', bold: true };

/** The columns beside the cells: `<` on the left; the cursor's last bracket, `>` and `^` or `v` on the right. */
const MARGIN = { left: 1, right: 3 };
/** How many cells are kept in sight beyond a cursor that the keys move. */
const LOOK_AHEAD = 2;

/** The cursor stops at the edge, so a step of Infinity goes to the edge. */
export const CURSOR_STEPS: Partial<Record<string, [down: number, across: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
  pageUp: [-Infinity, 0],
  pageDown: [Infinity, 0],
  home: [0, -Infinity],
  end: [0, Infinity],
};

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));

/** The part of the board that fits on the screen. It scrolls with the cursor. */
export class BoardPane {
  readonly #model: ReadonlyModel;
  #cursor: Coordinate = { row: 0, column: 0 };
  #lookAhead = LOOK_AHEAD;
  #changes: readonly FaceChange[] = [];
  /** As last drawn: the first cell in sight, where it is on the screen, how many are in sight, and their width. */
  #viewport = { row: 0, column: 0, x: 0, y: 0, rows: 0, columns: 0, cellWidth: 2 };
  #size = '';

  constructor(model: ReadonlyModel) {
    this.#model = model;
    this.recentreIfResized();
  }

  get cursor(): Coordinate {
    return this.#cursor;
  }

  /** On a board of a new size, the cursor begins in the middle, of the board and of the screen. */
  recentreIfResized(): void {
    const { rowCount, columnCount } = this.#model;
    if (this.#size === `${rowCount}x${columnCount}`) return;
    this.#size = `${rowCount}x${columnCount}`;
    this.#cursor = { row: Math.floor(rowCount / 2), column: Math.floor(columnCount / 2) };
    this.#lookAhead = Infinity;
  }

  /** A move by the mouse never scrolls the board, so the cell stays under the pointer. */
  moveCursor({ row, column }: Coordinate, byPointer = false): void {
    const { rowCount, columnCount } = this.#model;
    this.#cursor = { row: clamp(row, 0, rowCount - 1), column: clamp(column, 0, columnCount - 1) };
    this.#lookAhead = byPointer ? 0 : LOOK_AHEAD;
  }

  showFaces(changes: readonly FaceChange[]): void {
    this.#changes = changes;
  }

  cellAt(screenX: number, screenY: number): Coordinate | undefined {
    const { row, column, x, y, rows, columns, cellWidth } = this.#viewport;
    const down = screenY - y;
    const across = Math.floor((screenX - x) / cellWidth);
    if (down < 0 || down >= rows || across < 0 || across >= columns) return undefined;
    return { row: row + down, column: column + across };
  }

  /** Returns the line after the last one that it used. */
  draw(canvas: Canvas, area: Area, withRulers: boolean): number {
    this.#fit(canvas, area, withRulers);
    const { row: firstRow, column: firstColumn, x, y, rows, columns, cellWidth } = this.#viewport;
    const changes = new Map(this.#changes.map((change) => [`${change.row},${change.column}`, change]));
    const faceAt = (row: number, column: number): Face => ({
      ...this.#face(row, column),
      ...changes.get(`${row},${column}`),
    });
    for (let down = 0; down < rows; down++) {
      for (let across = 0; across < columns; across++) {
        const face = faceAt(firstRow + down, firstColumn + across);
        canvas.put(x + across * cellWidth, y + down, ` ${face.sign}`.padEnd(cellWidth), face);
      }
      if (cellWidth === 2)
        canvas.put(x + columns * cellWidth, y + down, ' ', faceAt(firstRow + down, firstColumn + columns - 1));
    }
    const { row, column } = this.#cursor;
    const showsChances = this.#changes.some(({ background }) => background && CHANCE_SCALE.includes(background));
    const cursor = showsChances ? DARK_CURSOR : CURSOR;
    canvas.put(x + (column - firstColumn) * cellWidth, y + row - firstRow, `[${faceAt(row, column).sign}]`, cursor);
    this.#drawScrollSigns(canvas);
    if (withRulers) this.#drawRulers(canvas);
    return y + rows;
  }

  #face(row: number, column: number): Face {
    const look = this.#model.getCellLook(row, column);
    const counter = look === 'opened' && this.#model.getCell(row, column)?.counter;
    return counter ? DIGITS[counter - 1] : FACES[look];
  }

  #fit(canvas: Canvas, { top, height }: Area, withRulers: boolean): void {
    const { rowCount, columnCount } = this.#model;
    const left = MARGIN.left + (withRulers ? String(rowCount).length : 0);
    const room = canvas.width - left - MARGIN.right;
    const cellWidth = columnCount * 3 <= room ? 3 : 2;
    const columns = clamp(Math.floor(room / cellWidth), 1, columnCount);
    const rows = clamp(height - Number(withRulers), 1, rowCount);
    const row = this.#scroll(this.#viewport.row, rows, rowCount, this.#cursor.row);
    const column = this.#scroll(this.#viewport.column, columns, columnCount, this.#cursor.column);
    const x = canvas.centre(left + columns * cellWidth + MARGIN.right) + left;
    this.#viewport = { row, column, x, y: top + Number(withRulers), rows, columns, cellWidth };
  }

  /** Moves the first cell in sight, along one side, no further than it must. */
  #scroll(first: number, inSight: number, count: number, cursor: number): number {
    const ahead = Math.min(this.#lookAhead, Math.floor((inSight - 1) / 2));
    return clamp(clamp(first, cursor + ahead + 1 - inSight, cursor - ahead), 0, count - inSight);
  }

  #drawScrollSigns(canvas: Canvas): void {
    const { row, column, x, y, rows, columns, cellWidth } = this.#viewport;
    const right = x + columns * cellWidth + 1;
    for (let down = 0; down < rows; down++) {
      if (column > 0) canvas.put(x - 1, y + down, '<');
      if (column + columns < this.#model.columnCount) canvas.put(right, y + down, '>');
    }
    if (row > 0) canvas.put(right + 1, y, '^', { bold: true });
    if (row + rows < this.#model.rowCount) canvas.put(right + 1, y + rows - 1, 'v', { bold: true });
  }

  /** Messages name cells by row and column. Where the columns' numbers would touch, every fifth is shown. */
  #drawRulers(canvas: Canvas): void {
    const { row, column, x, y, rows, columns, cellWidth } = this.#viewport;
    for (let down = 0; down < rows; down++) {
      const label = String(row + down + 1);
      canvas.put(x - MARGIN.left - label.length, y + down, label, { dim: true });
    }
    const step = String(this.#model.columnCount).length < cellWidth ? 1 : 5;
    for (let across = 0; across < columns; across++) {
      const number = column + across + 1;
      const label = String(number);
      if (number === 1 || number % step === 0)
        canvas.put(x + across * cellWidth + 2 - label.length, y - 1, label, { dim: true });
    }
  }
}
