/** Tries each meaning of a typed board's signs, and keeps the readings that fit its numbers and its stated total. */
import { CLOSED, coordinateOf, countClosed, type Edge } from '../../solver/position.ts';
import type { LayoutContent, Legend, PositionContent } from '../Content.ts';
import { FormatError } from '../FormatError.ts';
import { findSigns } from '../rows.ts';
import { Rules } from './Rules.ts';
import { MEANINGS, type Meaning, SIGNS, shownSign } from './signs.ts';

export interface TypedBoard {
  readonly rows: readonly string[];
  /** The line of the text that each row is on. */
  readonly lines: readonly number[];
  /** The number that the text gives for its mines, which may leave out the flagged ones. */
  readonly total?: { readonly count: number; readonly isMinesLeft: boolean };
  readonly openEdges?: readonly Edge[];
}

export interface TypedReading {
  readonly content: LayoutContent | PositionContent;
  readonly legend: Legend;
}

interface Attempt extends TypedReading {
  /** Why the reading does not fit, if it does not. */
  readonly error?: FormatError;
  /** How many unusual things the reading supposes. */
  readonly oddities: number;
}

/** The signs that have each meaning. */
type Meanings = Record<Meaning, string>;

/** The likeliest comes first. Throws a FormatError if there is none. */
export function findReadings(board: TypedBoard): TypedReading[] {
  const text = board.rows.join('');
  const rules = new Rules({ rowCount: board.rows.length, columnCount: board.rows[0].length }, board.openEdges);
  const attempts = possibleMeanings(text)
    .map((meanings) => attempt(board, meanings, rules))
    .sort((a, b) => a.oddities - b.oddities);
  const fitting = attempts.filter(({ error }) => !error);
  // `#` says outright that this is a position. If it is an impossible one, the coach explains why.
  if (fitting.length === 0 && /[#HU?]/.test(text)) return attempts.slice(0, 1);
  if (fitting.length === 0) throw attempts[0].error;
  return fitting.filter(({ oddities }) => oddities < fitting[0].oddities + 1);
}

/** At most one sign is guessed to be the closed one, and none if the text has a sign that can mean nothing else. */
function possibleMeanings(text: string): Meanings[] {
  const signs = SIGNS.filter((sign) => text.includes(sign));
  const hasClosedSign = signs.some((sign) => MEANINGS[sign].join() === 'closed');
  const guesses = hasClosedSign || !/[1-8]/.test(text) ? [] : signs.filter((sign) => MEANINGS[sign].includes('closed'));
  const usual = (sign: string): Meaning => MEANINGS[sign].find((meaning) => meaning !== 'closed') ?? 'closed';
  function changed(changedSign: string, to: Meaning): Meanings {
    const meanings = { closed: '', empty: '', flag: '', mine: '', number: '' };
    for (const sign of signs) meanings[sign === changedSign ? to : usual(sign)] += sign;
    return meanings;
  }
  const mayMarkMines = signs.includes('1') && /^[01*._ -]*$/.test(text);
  const all = [
    changed('', 'closed'),
    ...(mayMarkMines ? [changed('1', 'mine')] : []),
    ...guesses.map((sign) => changed(sign, 'closed')),
  ];
  // With nothing but open cells there is no board, but its error says why.
  return all.length > 1 ? all.filter(({ closed, flag, mine }) => closed || flag || mine) : all;
}

function attempt(board: TypedBoard, meanings: Meanings, rules: Rules): Attempt {
  const { rows, total, openEdges } = board;
  const { closed, empty, flag, mine } = meanings;
  const size = { rowCount: rows.length, columnCount: rows[0].length };
  const signs = [...rows.join('')];
  const cells = signs.map((sign) => ((closed + flag + mine).includes(sign) ? CLOSED : Number(sign) || 0));
  const isLayout = !closed && (mine !== '' || !flag);
  const mineSigns = isLayout ? mine + flag : mine;
  const mines = signs.flatMap((sign, cell) => (mineSigns.includes(sign) ? cell : []));
  // A mine on show, as after a loss, becomes a flag. A counter of mines left knows nothing of it.
  const flags = findSigns(rows, flag + mine);
  const flagCount = findSigns(rows, flag + mine.replace(/[^X]/g, '')).length;
  const mineCount = total && total.count + (total.isMinesLeft && !isLayout ? flagCount : 0);
  const { conflicts, unflooded, leastMines, mostMines } = rules.check(cells, mines);
  // In a layout, a 0 is only a safe cell, unless other digits show that the numbers are filled in.
  const wrongZeros =
    isLayout && cells.some((digit) => digit > 0) ? unflooded.filter((cell) => signs[cell] === '0') : [];
  const [wrong] = [...conflicts, ...wrongZeros].sort((a, b) => a - b);

  function findError(): FormatError | undefined {
    if (wrong !== undefined) {
      const cell = coordinateOf(size, wrong);
      return new FormatError('wrongDigit', { ...cell, line: board.lines[cell.row] });
    }
    const letters = mine.replace('1', '');
    if (isLayout && letters.length > 1) {
      const line = board.lines[findSigns(rows, letters[0])[0].row];
      return new FormatError('badCell', { text: shownSign(letters[0]), signs: '* . 0 1', line });
    }
    if (mineCount === undefined || openEdges?.length) return undefined;
    const found = Math.min(Math.max(mineCount, leastMines), mostMines);
    return found === mineCount ? undefined : new FormatError('disagrees', { field: 'mines', stated: mineCount, found });
  }

  const oddities = [
    // Two signs for one thing.
    mine.length > 1 ? 2 : 0,
    empty.length > 1 ? 0.5 : 0,
    // Mines on show beside closed cells, and empty cells that have not opened their neighbours.
    closed && mine ? 1 : 0,
    !isLayout && unflooded.length > 0 ? 1 : 0,
    // A finished game, which leaves nothing to find out.
    closed && leastMines === countClosed(cells) ? 1 : 0,
  ];
  const shown = (['closed', 'empty', 'flag', 'mine'] as const)
    .filter((kind) => meanings[kind])
    .map((kind) => ({ kind, signs: [...meanings[kind]].map(shownSign) }));
  return {
    content: isLayout
      ? { kind: 'layout', layout: { ...size, mines: flags } }
      : { kind: 'position', position: { ...size, mineCount, cells, flags, ...(openEdges && { openEdges }) } },
    legend: { ...size, isLayout, mineCount: isLayout ? flags.length : mineCount, meanings: shown },
    error: findError(),
    oddities: oddities.reduce((a, b) => a + b),
  };
}
