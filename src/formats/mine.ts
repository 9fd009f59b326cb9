/**
 * `.mine`, a position as text: `WIDTHxHEIGHTxMINES`, then rows of digits, `H` (closed), `F` (flagged), and `?` or `M`
 * (a mine). The text does not say whether it shows every mine: it does if they add up and fit the digits, and
 * if it is not made of flags alone that might be guesses.
 */
import { playGame, type SavedGame } from '../history/savedGame.ts';
import type { Coordinate } from '../model/layout.ts';
import type { MinesweeperCell } from '../model/MinesweeperCell.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { CLOSED, type Fragment, isWhole, type Position } from '../solver/position.ts';
import type { PositionContent } from './Content.ts';
import { checkSize } from './checks.ts';
import { FormatError } from './FormatError.ts';
import { gameAt } from './gameAt.ts';
import { findSigns, isGridRow, readRow } from './rows.ts';
import { encodeLines, type Line } from './text.ts';

const SIZE_LINE = /^(\d{1,15}) ?[x×] ?(\d{1,15}) ?[x×] ?(\d{1,15})$/i;

/** The lines from the size on, if these lines hold a position. A size can also be the title of a plain grid. */
export function findMineLines(lines: readonly Line[]): Line[] | undefined {
  const start = lines.findIndex(({ text }) => SIZE_LINE.test(text));
  if (start < 0) return undefined;
  const { rowCount, mineCount } = readSize(lines[start]);
  const rows = lines.slice(start + 1, start + 1 + rowCount);
  // Other signs make it a typed position, under a title that gives its size.
  if (rows.some(({ text }) => /^[^a-z]*#[^a-z]*$/i.test(text.replace(/f/gi, '')))) return undefined;
  const gridRows = rows.filter(isGridRow);
  const hasPositionRow = rows.some((row) => !isGridRow(row) && !/[^\dHF?M\s,;]/i.test(row.text));
  const hasGridSigns = gridRows.some(({ text }) => /[*.]/.test(text));
  // Taken as a position, a grid of 0 and 1 would have no closed cell for its mines.
  const isAllDigits = rowCount > 0 && gridRows.length === rowCount && mineCount > 0;
  return !hasPositionRow && (hasGridSigns || isAllDigits) ? undefined : [lines[start], ...rows];
}

export function readMine([sizeLine, ...lines]: readonly Line[]): PositionContent {
  const size = readSize(sizeLine);
  const { rowCount, columnCount, mineCount } = size;
  const place = { line: sizeLine.line };
  checkSize(size, place);
  if (mineCount > rowCount * columnCount) throw new FormatError('badMineCount', { found: mineCount, ...place });
  const written = lines.map((line) => readRow(line, '012345678HF?M', columnCount));
  if (written.length < rowCount) {
    throw new FormatError('disagrees', { field: 'rows', stated: rowCount, found: written.length, ...place });
  }
  // An older program mixes the cases: there `m` is a mine, and `M` a mine with a flag.
  const isOlderKind = written.some((row) => /[hm]/.test(row));
  const rows = written.map((row) => (isOlderKind ? row.replaceAll('M', 'F') : row).toUpperCase());
  const found = findSigns(rows, '?M').length;
  if (found > mineCount) throw new FormatError('disagrees', { field: 'mines', stated: mineCount, found, ...place });

  const cells = [...rows.join('')].map((sign) => (/\d/.test(sign) ? Number(sign) : CLOSED));
  const position = { ...size, cells, flags: findSigns(rows, 'F') };
  const showsMines = found > 0 || areFlagsForced(rows);
  return { kind: 'position', position, game: showsMines ? gameAt(position, findSigns(rows, 'F?M')) : undefined };
}

export function writePosition(position: Fragment): Uint8Array {
  if (!isWhole(position)) throw new FormatError('totalUnknown', {});
  const signs = Array.from(position.cells, (cell) => (cell === CLOSED ? 'H' : String(cell)));
  for (const { row, column } of position.flags ?? []) signs[row * position.columnCount + column] = 'F';
  return writeSigns(position, signs);
}

/** The game as it stands, as a whole board once its mines are laid. A wrong flag would pass for a mine, so it goes. */
export function writeWholeBoard(game: SavedGame): Uint8Array {
  const model = new MinesweeperModel();
  playGame(model, game);
  const signOf = ({ state, mined, counter }: MinesweeperCell): string => {
    if (state === 'flagged' && (mined || !game.mines)) return 'F';
    if (mined) return '?';
    return state === 'opened' ? String(counter) : 'H';
  };
  const rows = model.getRows().map((cells) => cells.map(signOf).join(''));
  // Flags alone would be read back as a position, so one of them gives way to its mine.
  const isBare = game.mines && !rows.join('').includes('?') && !areFlagsForced(rows);
  return writeSigns(game, [...(isBare ? rows.join('').replace('F', '?') : rows.join(''))]);
}

function readSize({ text }: Line): Omit<Position, 'cells'> {
  const [columnCount, rowCount, mineCount] = text.split(/[x×]/i).map(Number);
  return { rowCount, columnCount, mineCount };
}

function writeSigns({ rowCount, columnCount, mineCount }: Omit<Position, 'cells'>, signs: string[]): Uint8Array {
  const rowAt = (row: number): string => signs.slice(row * columnCount, (row + 1) * columnCount).join('');
  const rows = Array.from({ length: rowCount }, (_, row) => rowAt(row));
  return encodeLines([`${columnCount}x${rowCount}x${mineCount}`, ...rows]);
}

/** Whether each flag stands beside a number that has no other place for its mines. */
function areFlagsForced(rows: readonly string[]): boolean {
  const around = ({ row, column }: Coordinate): string =>
    rows
      .slice(Math.max(row - 1, 0), row + 2)
      .map((line) => line.slice(Math.max(column - 1, 0), column + 2))
      .join('');
  const full = findSigns(rows, '12345678').filter((number) => !around(number).includes('H'));
  return findSigns(rows, 'F').every((flag) =>
    full.some(({ row, column }) => Math.abs(row - flag.row) < 2 && Math.abs(column - flag.column) < 2),
  );
}
