import { oneCharacterPerByte } from './text.ts';

/** Names a replay format that we know of and do not read, from a binary file's ending or its first bytes. */
export function otherFormatOf(bytes: Uint8Array, ending: string): string | undefined {
  if (['evf', 'rmv', 'mvf'].includes(ending)) return ending.toUpperCase();
  const start = oneCharacterPerByte(bytes.subarray(0, 32));
  if (start.startsWith('*rmv')) return 'RMV';
  if (start.startsWith('Minesweeper Clone', 1)) return 'MVF';
  return hasEvfHeader(bytes) ? 'EVF' : undefined;
}

/** EVF has no signature: a small version, two bytes of switches whose low bits are spare, the board, the cell size. */
function hasEvfHeader([version, summary, settings, rows, columns, high, low, cellSize]: Uint8Array): boolean {
  const areSpareBitsClear = summary % 8 === 0 && settings % 32 === 0;
  return version <= 4 && areSpareBitsClear && high * 256 + low < rows * columns && cellSize >= 5;
}
