/** A board as Metasweeper copies it: `rows:`, `columns:` and `mines:`, then its mines as `[real]`, a `[view]`, or both. */
import { CLOSED } from '../../solver/position.ts';
import type { Content } from '../Content.ts';
import { checkSize, FormatError } from '../FormatError.ts';
import { gameAt } from '../practice.ts';
import { findSigns, layoutOfRows, readRow } from '../rows.ts';
import type { Line } from '../text.ts';
import { plainSigns } from './signs.ts';

const SECTION = /^\[(real|view)\]$/i;

export function isMetasweeperBoard(lines: readonly Line[]): boolean {
  return lines.some(({ text }) => SECTION.test(text));
}

export function readMetasweeperBoard(lines: readonly Line[]): Content {
  const real = rowsOf(lines, 'real', '012345678*');
  // `#` is a wrong flag. `@`, `X` and `*` are the mines of a lost game, which were closed before its last move.
  const view = rowsOf(lines, 'view', '012345678UF?#@X*');
  const layout = real && layoutOfRows(real, '*');
  const rows = view ?? real ?? [];
  const size = { rowCount: rows.length, columnCount: rows[0].length };
  const mineCount = stated(lines, 'mines') ?? layout?.mines.length;
  if (layout) {
    checkAgrees('rows', size.rowCount, layout.rowCount);
    checkAgrees('columns', size.columnCount, layout.columnCount);
    checkAgrees('mines', mineCount, layout.mines.length);
  }
  checkAgrees('rows', stated(lines, 'rows'), size.rowCount);
  checkAgrees('columns', stated(lines, 'columns'), size.columnCount);
  if (layout && !view?.some((row) => /\d/.test(row))) return { kind: 'layout', layout };

  const cells = [...rows.join('')].map((sign) => (/\d/.test(sign) ? Number(sign) : CLOSED));
  if (mineCount !== undefined && mineCount > cells.length) throw new FormatError('badMineCount', { found: mineCount });
  const position = { ...size, mineCount, cells, flags: findSigns(rows, 'F#') };
  return { kind: 'position', position, game: layout && gameAt(position, layout.mines) };
}

/** Undefined if the text has no such section. */
function rowsOf(lines: readonly Line[], section: string, signs: string): string[] | undefined {
  const start = lines.findIndex(({ text }) => text.toLowerCase() === `[${section}]`);
  if (start < 0) return undefined;
  const rows: string[] = [];
  for (const { line, text } of lines.slice(start + 1)) {
    if (SECTION.test(text) || text.startsWith('```')) break;
    const plain = plainSigns(text).replaceAll('⬜', 'U').replaceAll('❌', '#');
    rows.push(readRow({ line, text: plain }, signs, rows[0]?.length).toUpperCase());
    checkSize({ rowCount: rows.length, columnCount: rows[0].length }, { line });
  }
  if (rows.length === 0) throw new FormatError('cutShort', { line: lines[start].line });
  return rows;
}

function stated(lines: readonly Line[], field: string): number | undefined {
  const pattern = new RegExp(`^${field}\\W+(\\d{1,9})$`, 'i');
  const count = lines.map(({ text }) => pattern.exec(text)?.[1]).find(Boolean);
  return count === undefined ? undefined : Number(count);
}

function checkAgrees(field: 'rows' | 'columns' | 'mines', count: number | undefined, found: number): void {
  if (count !== undefined && count !== found) throw new FormatError('disagrees', { field, stated: count, found });
}
