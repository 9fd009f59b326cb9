/**
 * The code in a `#position=` link. One byte each: the version, the rows, the columns, and a bit for each open edge.
 * Then the mine count plus one, or 0 if it is unknown (2 bytes), and a nibble (half a byte) for each cell.
 */
import { CLOSED, EDGES, type Fragment } from '../solver/position.ts';
import { cellsWhere } from './binary.ts';
import { checkSize } from './checks.ts';
import { bytesOf, fromCode, numberOf, toCode } from './code.ts';
import { FormatError } from './FormatError.ts';

const VERSION = 1;
/** An opened cell's nibble is its digit. */
const CLOSED_NIBBLE = 9;
const FLAG_NIBBLE = 10;

export function writePositionCode(position: Fragment): string {
  const { rowCount, columnCount, mineCount = -1, cells, flags = [], openEdges = [] } = position;
  const nibbles = Array.from(cells, (digit) => (digit === CLOSED ? CLOSED_NIBBLE : digit));
  for (const { row, column } of flags) nibbles[row * columnCount + column] = FLAG_NIBBLE;
  const cellBytes: number[] = [];
  for (let index = 0; index < nibbles.length; index += 2)
    cellBytes.push(nibbles[index] * 16 + (nibbles[index + 1] ?? 0));
  const edgeBits = EDGES.reduce((bits, edge, bit) => (openEdges.includes(edge) ? bits | (1 << bit) : bits), 0);
  return toCode([VERSION, rowCount, columnCount, edgeBits, ...bytesOf(mineCount + 1, 2), ...cellBytes]);
}

export function readPositionCode(code: string): Fragment {
  const [rowCount, columnCount, edgeBits, ...bytes] = fromCode(code, VERSION);
  const cellCount = rowCount * columnCount;
  const mineCount = numberOf(bytes.slice(0, 2)) - 1;
  const cellBytes = bytes.slice(2);
  const nibbles = cellBytes.flatMap((byte) => [byte >> 4, byte & 15]).slice(0, cellCount);
  const hasBadCell = nibbles.some((nibble) => nibble > FLAG_NIBBLE);
  if (cellBytes.length !== Math.ceil(cellCount / 2) || mineCount > cellCount || hasBadCell) {
    throw new FormatError('badCode', {});
  }
  const size = { rowCount, columnCount };
  checkSize(size, {});
  return {
    ...size,
    mineCount: mineCount >= 0 ? mineCount : undefined,
    cells: nibbles.map((nibble) => (nibble < CLOSED_NIBBLE ? nibble : CLOSED)),
    flags: cellsWhere(size, (index) => nibbles[index] === FLAG_NIBBLE),
    ...(edgeBits > 0 && { openEdges: EDGES.filter((_, bit) => edgeBits & (1 << bit)) }),
  };
}
