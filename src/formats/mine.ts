/**
 * `.mine`, a position as text: `WIDTHxHEIGHTxMINES`, then rows of digits, `H` (closed), `F` (flagged), and `?` or `M`
 * (a mine). The format does not say whether every mine is shown. They are taken to be all shown if they match the
 * total and the digits, unless they are only flags, which might be guesses.
 */
import { playGame, type SavedGame } from '../history/savedGame.ts';
import type { MinesweeperCell } from '../model/MinesweeperCell.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { CLOSED, type Fragment, isWhole, type Position } from '../solver/position.ts';
import type { PositionContent } from './Content.ts';
import { checkSize, FormatError } from './FormatError.ts';
import { gameAt } from './practice.ts';
import { drawPosition, findSigns, isGridRow, readRow, signsAround } from './rows.ts';
import { encodeLines, type Line } from './text.ts';

const SIZE_LINE = /^(\d{1,15}) ?[x×] ?(\d{1,15}) ?[x×] ?(\d{1,15})$/i;

/** The size line and the rows under it, or undefined if the text is of another format, with a size as its title. */
export function findMineLines(lines: readonly Line[]): Line[] | undefined {
  const start = lines.findIndex(({ text }) => SIZE_LINE.test(text));
  if (start < 0) return undefined;
  const { rowCount, mineCount } = readSize(lines[start]);
  const rows = lines.slice(start + 1, start + 1 + rowCount);
  // Only a typed position uses `#` for a closed cell.
  if (rows.some(({ text }) => text.includes('#') && !/[a-eg-z]/i.test(text))) return undefined;
  const gridRows = rows.filter(isGridRow);
  const hasPositionRow = rows.some((row) => !isGridRow(row) && !/[^\dHF?M\s,;]/i.test(row.text));
  const hasGridSigns = gridRows.some(({ text }) => /[*.]/.test(text));
  // A grid of only 0 and 1 is a layout: as a position it would have no closed cell for its mines.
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
  const isMixedCase = written.some((row) => /[hm]/.test(row));
  const rows = written.map((row) => (isMixedCase ? row.replaceAll('M', 'F') : row).toUpperCase());
  const found = findSigns(rows, '?M').length;
  if (found > mineCount) throw new FormatError('disagrees', { field: 'mines', stated: mineCount, found, ...place });

  const cells = [...rows.join('')].map((sign) => (/\d/.test(sign) ? Number(sign) : CLOSED));
  const position = { ...size, cells, flags: findSigns(rows, 'F') };
  const showsMines = found > 0 || areFlagsForced(rows);
  return { kind: 'position', position, game: showsMines ? gameAt(position, findSigns(rows, 'F?M')) : undefined };
}

export function writePosition(position: Fragment): Uint8Array {
  if (!isWhole(position)) throw new FormatError('totalUnknown', {});
  const rows = drawPosition(position, (digit) => (digit === CLOSED ? 'H' : String(digit)));
  return encodeLines([sizeLineOf(position), ...rows]);
}

/** The current position, with the mines if they are laid. Wrong flags are left out: they would be read as mines. */
export function writeWholeBoard(game: SavedGame): Uint8Array {
  const model = new MinesweeperModel();
  playGame(model, game);
  const signOf = ({ state, mined, counter }: MinesweeperCell): string => {
    if (state === 'flagged' && (mined || !game.mines)) return 'F';
    if (mined) return '?';
    return state === 'opened' ? String(counter) : 'H';
  };
  const rows = model.getRows().map((cells) => cells.map(signOf).join(''));
  const board = rows.join('\n');
  // If every mine is flagged, the file would be read back without its mines, so one flag is written as `?`.
  const needsMineSign = game.mines && !board.includes('?') && !areFlagsForced(rows);
  return encodeLines([sizeLineOf(game), needsMineSign ? board.replace('F', '?') : board]);
}

function readSize({ text }: Line): Omit<Position, 'cells'> {
  const [columnCount, rowCount, mineCount] = text.split(/[x×]/i).map(Number);
  return { rowCount, columnCount, mineCount };
}

function sizeLineOf({ rowCount, columnCount, mineCount }: Omit<Position, 'cells'>): string {
  return `${columnCount}x${rowCount}x${mineCount}`;
}

/** Whether the board has no other closed cell for its mines, or each flag is next to a number that has none. */
function areFlagsForced(rows: readonly string[]): boolean {
  if (!rows.some((text) => text.includes('H'))) return true;
  // Such a number becomes `!`.
  const forcing = rows.map((text, row) =>
    text.replace(/[1-8]/g, (digit, column) => (signsAround(rows, { row, column }).includes('H') ? digit : '!')),
  );
  return findSigns(rows, 'F').every((flag) => signsAround(forcing, flag).includes('!'));
}
