/**
 * A position's code. After the version come the rows, the columns and a bit for each open edge, a byte each; the mine
 * total plus one, or 0 if it is unknown, in two; and half a byte for each cell: its digit, 9 if closed, or 10 if flagged.
 */
import { CLOSED, EDGES, type Fragment } from '../solver/position.ts';
import { checkSize } from './checks.ts';
import { bytesOf, fromCode, numberOf, toCode } from './code.ts';
import { FormatError } from './FormatError.ts';

const [SHUT, FLAGGED] = [9, 10];

export function writePositionCode({
  rowCount,
  columnCount,
  mineCount = -1,
  cells,
  flags = [],
  openEdges = [],
}: Fragment): string {
  const halves = Array.from(cells, (digit) => (digit === CLOSED ? SHUT : digit));
  for (const { row, column } of flags) halves[row * columnCount + column] = FLAGGED;
  const bytes = halves.flatMap((half, cell) => (cell % 2 ? [] : half * 16 + (halves[cell + 1] ?? 0)));
  const edges = EDGES.reduce((bits, edge, bit) => bits | (Number(openEdges.includes(edge)) << bit), 0);
  return toCode([1, rowCount, columnCount, edges, ...bytesOf(mineCount + 1, 2), ...bytes]);
}

export function readPositionCode(code: string): Fragment {
  const [rowCount, columnCount, edges, ...bytes] = fromCode(code, 1);
  const [total, cellCount] = [numberOf(bytes.splice(0, 2)), rowCount * columnCount];
  const halves = bytes.flatMap((byte) => [byte >> 4, byte & 15]).slice(0, cellCount);
  if (bytes.length !== Math.ceil(cellCount / 2) || total > cellCount + 1 || halves.some((half) => half > FLAGGED))
    throw new FormatError('badCode', {});
  checkSize({ rowCount, columnCount }, {});
  return {
    rowCount,
    columnCount,
    mineCount: total > 0 ? total - 1 : undefined,
    cells: halves.map((half) => (half < SHUT ? half : CLOSED)),
    flags: halves.flatMap((half, cell) =>
      half === FLAGGED ? { row: Math.floor(cell / columnCount), column: cell % columnCount } : [],
    ),
    ...(edges > 0 && { openEdges: EDGES.filter((_, bit) => edges & (1 << bit)) }),
  };
}
