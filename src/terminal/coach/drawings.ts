/** The coach's advice as plain text, for line mode and for `analyse` and `review`. */
import type { Coordinate } from '../../model/layout.ts';
import { type Hint, type HintMark, marksOf } from '../../solver/coach/advice.ts';
import type { Analysis, Position } from '../../solver/index.ts';
import type { Wording } from './wording.ts';

export const SIGNS = { striped: '/', safe: '+', mine: '!', guess: '%' } as const;

/** What the signs among these marks mean. */
export function legendOf(marks: readonly HintMark[], wording: Wording): string {
  const kinds = new Set(marks.map(({ mark }) => mark));
  return [...kinds].map((kind) => `${kind === 'clue' ? '(n)' : SIGNS[kind]} ${wording.marks[kind]}`).join('   ');
}

/** Without stripes, the sentences say which cells they mean, and so make sense to someone who only hears them. */
export function withoutStripes<Kind extends Hint>(hint: Kind): Kind {
  return hint.kind === 'guess' ? hint : { ...hint, striped: undefined };
}

/** The board with a hint's marks on it, and their legend. */
export function markedBoard(
  position: Position,
  flags: readonly Coordinate[],
  marks: readonly HintMark[],
  wording: Wording,
): string[] {
  const indexOf = ({ row, column }: Coordinate): number => row * position.columnCount + column;
  const signs = Array.from(position.cells, (digit) => ` ${digit < 0 ? '#' : digit || '.'} `);
  for (const flag of flags) signs[indexOf(flag)] = ' F ';
  for (const { mark, ...cell } of marks) {
    signs[indexOf(cell)] = mark === 'clue' ? `(${signs[indexOf(cell)].trim()})` : ` ${SIGNS[mark]} `;
  }
  return [...grid(position, signs), ...(marks.length > 0 ? [legendOf(marks, wording)] : [])];
}

/** The marked board, and then the whole answer. */
export function explainedBoard(
  position: Position,
  flags: readonly Coordinate[],
  hint: Hint,
  wording: Wording,
): string[] {
  const plain = withoutStripes(hint);
  return [...markedBoard(position, flags, marksOf(plain, 'second'), wording), ...wording.explain(plain)];
}

export function percentBoard(position: Position, { exact, probabilities }: Analysis, wording: Wording): string[] {
  const signs = Array.from(position.cells, (digit, cell) => {
    const chance = probabilities[cell];
    if (digit >= 0) return digit === 0 ? '. ' : `(${digit})`;
    if (chance === 0 || chance === 1) return `${chance === 0 ? SIGNS.safe : SIGNS.mine} `;
    return `${Math.min(Math.max(Math.round(chance * 100), 1), 99)}%`;
  });
  return [...grid(position, signs, 4), wording.percentLegend, ...(exact ? [] : [wording.estimated])];
}

function grid({ rowCount, columnCount }: Position, signs: readonly string[], leastWidth = 3): string[] {
  const width = Math.max(leastWidth, String(columnCount).length + 1);
  const line = (label: string, cells: readonly string[]): string =>
    `${label.padStart(String(rowCount).length)} ${cells.map((cell) => cell.padStart(width)).join('')}`.trimEnd();
  const ruler = Array.from({ length: columnCount }, (_, column) => `${column + 1} `);
  const rows = Array.from({ length: rowCount }, (_, row) => signs.slice(row * columnCount, (row + 1) * columnCount));
  return [line('', ruler), ...rows.map((cells, row) => line(String(row + 1), cells))];
}
