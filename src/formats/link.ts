/** A board in a page's address: `#mbf=HEX`, and `&start=ROW,COLUMN`, counted from 1, for a cell to open at once. */
import { firstOpenOf } from '../history/origin.ts';
import type { SavedGame } from '../history/savedGame.ts';
import type { Coordinate, MineLayout } from '../model/layout.ts';
import { FormatError } from './FormatError.ts';
import { fromHex, readMbf, toHex, writeMbf } from './mbf.ts';
import { excerpt } from './printable.ts';

export interface BoardLink {
  layout: MineLayout;
  start?: Coordinate;
}

/** Gives undefined when the address names no board, and throws a FormatError when its board is broken. */
export function readLink(hash: string): BoardLink | undefined {
  const hex = fieldOf(hash, 'mbf');
  if (hex === undefined) return undefined;
  const layout = readMbf(fromHex(hex));
  const start = fieldOf(hash, 'start');
  return start === undefined ? { layout } : { layout, start: readStart(start, layout) };
}

export function writeLink(layout: MineLayout, start?: Coordinate): string {
  return `#mbf=${toHex(writeMbf(layout))}${start ? `&start=${start.row + 1},${start.column + 1}` : ''}`;
}

/** The link to a game's board and its first open. Throws a FormatError before the mines are laid. */
export function linkTo({ mines, moves, ...size }: SavedGame): string {
  if (!mines) throw new FormatError('minesUnknown', {});
  return writeLink({ ...size, mines }, firstOpenOf(moves));
}

/** Mail and chat programs escape the comma, and hex that was pasted into an address brings its spaces along. */
function fieldOf(hash: string, name: string): string | undefined {
  const value = new RegExp(`(?:^|[#&])${name}=([^&]*)`, 'i').exec(hash)?.[1];
  return value?.replace(/%2c/gi, ',').replace(/%20|[\s+]/g, '');
}

function readStart(text: string, { rowCount, columnCount }: MineLayout): Coordinate {
  const [row, column] = /^\d+,\d+$/.test(text) ? text.split(',').map(Number) : [0, 0];
  if (row < 1 || row > rowCount || column < 1 || column > columnCount) {
    throw new FormatError('badStart', { text: excerpt(text) });
  }
  return { row: row - 1, column: column - 1 };
}
