/** The coach's advice as plain text, for line mode and for `analyse` and `review`. */

import { type Highlight, type Hint, highlightsOf, withoutStripes } from '../../coach/advice.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Coordinate } from '../../model/layout.ts';
import type { Analysis } from '../../solver/analyse.ts';
import type { Fragment } from '../../solver/position.ts';
import { colourDepth } from '../platform/stdio.ts';
import { chanceStyle, styleCode } from './style.ts';

export const SIGNS = {
  striped: '/',
  dotted: ':',
  safe: '+',
  mine: '!',
  guess: '%',
  doubt: '@',
  wrongFlag: 'X',
} as const;
const PERCENT_WIDTH = 4;
/** The columns that two bands of a wide board have in common. */
const OVERLAP = 4;

/** What the signs among these highlights mean. */
export function legendOf(highlights: readonly Highlight[], locale: Locale): string {
  const kinds = new Set(highlights.map(({ role }) => role));
  return [...kinds]
    .map((kind) => `${kind === 'clue' ? '(n)' : SIGNS[kind]} ${locale.terminal.roles[kind]}`)
    .join('   ');
}

/** The board with a hint's cells highlighted, and their legend. */
export function highlightedBoard(position: Fragment, highlights: readonly Highlight[], locale: Locale): string[] {
  const indexOf = ({ row, column }: Coordinate): number => row * position.columnCount + column;
  const signs = Array.from(position.cells, (digit) => ` ${digit < 0 ? '#' : digit || '.'} `);
  for (const flag of position.flags ?? []) signs[indexOf(flag)] = ' F ';
  // A proof may reason about cells beyond an open edge.
  const isInside = ({ row, column }: Coordinate): boolean =>
    row >= 0 && row < position.rowCount && column >= 0 && column < position.columnCount;
  for (const { role, ...cell } of highlights.filter(isInside)) {
    signs[indexOf(cell)] = role === 'clue' ? `(${signs[indexOf(cell)].trim()})` : ` ${SIGNS[role]} `;
  }
  return [...grid(position, signs), ...(highlights.length > 0 ? [legendOf(highlights, locale)] : [])];
}

/** The highlighted board, and then the hint's title and explanation. */
export function explainedBoard(position: Fragment, hint: Hint, locale: Locale): string[] {
  const plain = withoutStripes(hint);
  return [
    ...highlightedBoard(position, highlightsOf(plain), locale),
    locale.coach.title(hint),
    ...locale.coach.explain(plain),
  ];
}

/** Each closed cell's chance of a mine. `estimated` is said under them if they are not exact. */
export function percentBoard(
  position: Fragment,
  { exact, probabilities }: Analysis,
  locale: Locale,
  estimated = locale.terminal.estimated,
): string[] {
  const depth = colourDepth();
  const flags = new Set(position.flags?.map(({ row, column }) => row * position.columnCount + column));
  const signs = Array.from(position.cells, (digit, cell) => {
    if (digit >= 0) return digit === 0 ? '. ' : `(${digit})`;
    const isWrong = probabilities[cell] === 0 && flags.has(cell);
    const sign = (isWrong ? `${SIGNS.wrongFlag} ` : percentSign(probabilities[cell])).padStart(PERCENT_WIDTH);
    if (depth === 1) return sign;
    return styleCode(chanceStyle(isWrong ? 1 : probabilities[cell]), depth) + sign + styleCode({}, depth);
  });
  const wrong = [...flags].some((cell) => probabilities[cell] === 0) ? [locale.terminal.wrongFlagLegend] : [];
  return [
    ...grid(position, signs, PERCENT_WIDTH),
    locale.terminal.percentLegend,
    ...wrong,
    ...(exact ? [] : [estimated]),
  ];
}

/** The sign of a cell that is certainly safe or certainly a mine. */
export function provenSign(chance: number): string | undefined {
  if (chance === 0) return SIGNS.safe;
  return chance === 1 ? SIGNS.mine : undefined;
}

function percentSign(chance: number): string {
  if (provenSign(chance)) return `${provenSign(chance)} `;
  return `${Math.min(Math.max(Math.round(chance * 100), 1), 99)}%`;
}

/** Wrapped rows cannot be read, so a board that is wider than the terminal comes in bands, which overlap a little. */
function grid({ rowCount, columnCount }: Fragment, signs: readonly string[], minWidth = 3): string[] {
  const labelWidth = String(rowCount).length;
  const width = Math.max(minWidth, String(columnCount).length + 1);
  const ruler = Array.from({ length: columnCount }, (_, column) => `${column + 1} `);
  const rows = Array.from({ length: rowCount }, (_, row) => signs.slice(row * columnCount, (row + 1) * columnCount));
  const room = (process.stdout.columns || Infinity) - labelWidth - 1;
  const bandWidth = Math.max(Math.floor(room / width), 2 * OVERLAP);
  const lines: string[] = [];
  for (let first = 0; ; first += bandWidth - OVERLAP) {
    const line = (label: string, cells: readonly string[]): string => {
      const band = cells.slice(first, first + bandWidth).map((cell) => cell.padStart(width));
      return `${label.padStart(labelWidth)} ${band.join('')}`.trimEnd();
    };
    lines.push(line('', ruler), ...rows.map((cells, row) => line(String(row + 1), cells)));
    if (first + bandWidth >= columnCount) return lines;
  }
}
