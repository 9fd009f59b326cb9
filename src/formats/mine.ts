/**
 * `.mine`, a position as text: `WIDTHxHEIGHTxMINES`, then rows of digits, `H` (closed), `F` (flagged), and `?` or `M`
 * (a mine). The text does not say whether it shows every mine: it does if they add up and fit the digits.
 */
import { playGame, type SavedGame } from '../history/savedGame.ts';
import type { Coordinate } from '../model/layout.ts';
import type { MinesweeperCell } from '../model/MinesweeperCell.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { CLOSED, type Position } from '../model/position.ts';
import type { PositionContent } from './Content.ts';
import { checkSize } from './checks.ts';
import { FormatError } from './FormatError.ts';
import { isGridRow } from './grid.ts';
import { findSigns, readRow } from './rows.ts';
import { startPractice } from './startPractice.ts';
import { encodeLines, type Line } from './text.ts';

const SIZE_LINE = /^(\d{1,15}) ?[x×] ?(\d{1,15}) ?[x×] ?(\d{1,15})$/i;

/** The lines from the size on, if these lines hold a position. A size can also be the title of a plain grid. */
export function findMineLines(lines: readonly Line[]): Line[] | undefined {
  const start = lines.findIndex(({ text }) => SIZE_LINE.test(text));
  if (start < 0) return undefined;
  const { rowCount, mineCount } = readSize(lines[start]);
  const rows = lines.slice(start + 1, start + 1 + rowCount);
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
  return { kind: 'position', position, game: gameAt(position, findSigns(rows, 'F?M')) };
}

export function writePosition(position: Position): Uint8Array {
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
  return writeSigns(game, model.getRows().flat().map(signOf));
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

/** Plays up to the position on these mines. Gives nothing unless they are all the mines and yield its digits. */
function gameAt(position: Position, mines: Coordinate[]): SavedGame | undefined {
  const { rowCount, columnCount, mineCount, cells, flags = [] } = position;
  if (mines.length !== mineCount || mineCount === 0 || mineCount === cells.length) return undefined;
  const practice = startPractice({ rowCount, columnCount, mines }, { questionMarks: false });
  const { model, actions } = practice;
  const shown = ({ row, column }: Coordinate): number => cells[row * columnCount + column];
  const all = model.getRows().flat();
  const opened = all.filter((cell) => shown(cell) !== CLOSED);
  // A closed cell beside a zero would be opened by the flood, so it wears a flag meanwhile.
  const spared = all.filter(
    (cell) => shown(cell) === CLOSED && model.getCellNeighbours(cell.row, cell.column).some((n) => shown(n) === 0),
  );
  if (spared.some((cell) => cell.mined)) return undefined;

  for (const { row, column } of [...flags, ...spared]) actions.onRightClick(row, column);
  for (const cell of opened) if (cell.state !== 'opened') actions.onOpen(cell.row, cell.column);
  for (const { row, column } of spared) actions.onRightClick(row, column);
  return opened.every((cell) => cell.counter === shown(cell)) ? practice.game : undefined;
}
