import { findSigns } from '../../formats/rows.ts';
import type { Coordinate } from '../../model/layout.ts';
import { CLOSED, type Edge, type Fragment } from '../../solver/position.ts';
import type { Box } from './pixels.ts';

/** A board as it was read from a picture. It is plain data, so it can come from a worker. */
export interface Reading {
  /** `#` closed, `F` flagged, `0` to `8` open. A mine on show counts as closed. */
  readonly rows: string[];
  /** The cells for the player to check: all of them, if the grid itself is in doubt. */
  readonly doubtful: Coordinate[];
  readonly isGridDoubtful: boolean;
  /** Where the whole cells are, in the picture's pixels. They divide it evenly. */
  readonly box: Box;
  /** Row by row, a number that cells share if they look the same. */
  readonly looks: number[][];
  /** The sides at which the board may go on, out of the picture. */
  readonly cutEdges: Edge[];
  /** Whether mines are on show, in a game that was not won. */
  readonly isLost: boolean;
  readonly shownMines: Coordinate[];
  /** The usual total for a whole board of this size. It is not read from the picture. */
  readonly suggestedMineCount?: number;
}

/** The reading with a cell, and every cell that looks like it, given a sign and no longer in doubt. */
export function correctReading(reading: Reading, cell: Coordinate, sign: string): Reading {
  const look = reading.looks[cell.row]?.[cell.column];
  if (look === undefined) throw new RangeError(`There is no cell at row ${cell.row}, column ${cell.column}.`);
  if (!/^[#F0-8]$/.test(sign)) throw new RangeError(`A sign is #, F or a digit from 0 to 8, not "${sign}".`);
  const isOther = ({ row, column }: Coordinate): boolean => reading.looks[row][column] !== look;
  const shownMines = reading.shownMines.filter(isOther);
  return {
    ...reading,
    rows: reading.rows.map((signs, row) =>
      signs.replace(/./g, (old, column) => (isOther({ row, column }) ? old : sign)),
    ),
    doubtful: reading.doubtful.filter(isOther),
    shownMines,
    isLost: reading.isLost && shownMines.length > 0,
  };
}

/** The reading after the player has checked it, and found it right. */
export function confirmReading(reading: Reading): Reading {
  return { ...reading, doubtful: [], isGridDoubtful: false };
}

/**
 * The position to analyse. A doubtful cell becomes a closed one, which may be a mine or not, so whatever is proven
 * holds whichever sign it really has. The total is the player's to give: a suggestion proves nothing.
 */
export function positionOfReading(reading: Reading, mineCount?: number): Fragment {
  const { rows, doubtful, cutEdges, isGridDoubtful } = reading;
  const columnCount = rows[0].length;
  const cells = [...rows.join('')].map((sign) => (/\d/.test(sign) && !isGridDoubtful ? Number(sign) : CLOSED));
  for (const { row, column } of doubtful) cells[row * columnCount + column] = CLOSED;
  const openEdges = cutEdges.length > 0 ? cutEdges : undefined;
  return { rowCount: rows.length, columnCount, mineCount, cells, flags: findSigns(rows, 'F'), openEdges };
}
