/** The coach's hints and their proofs, as plain data that a worker can post. sentences.ts turns them into text. */
import type { Coordinate } from '../model/layout.ts';
import type { Named } from './patterns.ts';

export type Finding = 'safe' | 'mine';

/** An opened number, as it stands when a step cites it. */
export interface Clue extends Coordinate {
  readonly digit: number;
  /** Mines beside it that are proven, and that the player has flagged. */
  readonly flagged: number;
  /** Mines beside it that earlier steps have found. */
  readonly found: number;
  /** The mines that it still needs: its digit, less `flagged` and `found`. */
  readonly needs: number;
}

interface Conclusion {
  readonly finding: Finding;
  readonly cells: readonly Coordinate[];
}

/** One number has all its mines, or needs a mine in every closed neighbour. */
export interface NumberStep extends Conclusion {
  readonly rule: 'number';
  readonly clue: Clue;
}

/** A number limits the mines in the cells that it shares with the next. */
export interface Link {
  readonly clue: Clue;
  readonly shared: readonly Coordinate[];
  readonly limit: 'atLeast' | 'atMost';
  readonly mines: number;
  /** Its undecided neighbours that it shares with neither the number before nor the next. */
  readonly others: number;
}

/**
 * In a chain, limits are handed from number to number until they decide the last one; one link makes an overlapping
 * pair. In a fork, two numbers each limit a different part of the last one.
 */
export interface ChainStep extends Conclusion {
  readonly rule: 'chain' | 'fork';
  readonly links: readonly Link[];
  readonly clue: Clue;
}

/** Numbers in a line along closed cells, which leave their two mines only one place. */
export interface ShapeStep extends Conclusion {
  readonly rule: 'shape';
  readonly shape: '1-2-1' | '1-2-2-1';
  readonly clues: readonly Clue[];
}

interface Total {
  readonly mineCount: number;
  /** The mines that are neither proven and flagged, nor found by earlier steps. */
  readonly minesLeft: number;
}

/** Numbers that share no cell need so many mines that the total decides every cell away from them. */
export interface TotalStep extends Conclusion, Total {
  readonly rule: 'total';
  readonly clues: readonly Clue[];
  /** The undecided cells beside those numbers. */
  readonly beside: readonly Coordinate[];
}

/** What goes wrong once the opposite is assumed. */
export type Contradiction =
  /** One number after another forces its neighbours, until this one cannot be right. */
  | { readonly kind: 'tooMany' | 'tooFew'; readonly forced: readonly NumberStep[]; readonly clue: Clue }
  /** However the other numbers are satisfied, this one is not. `gets` is absent if it can miss either way. */
  | { readonly kind: 'noFit'; readonly clue: Clue; readonly gets?: 'tooMany' | 'tooFew' }
  /** The numbers need at least this many mines, or the board has room for at most this many. */
  | ({ readonly kind: 'overTotal' | 'underTotal'; readonly mines: number } & Total)
  | ({ readonly kind: 'missesTotal' } & Total);

/** The opposite fits no layout. No clue can be left out, unless the position was too complex to find out. */
export interface OppositeStep extends Conclusion {
  readonly rule: 'opposite';
  readonly clues: readonly Clue[];
  readonly failure: Contradiction;
}

export type Step = NumberStep | ChainStep | ShapeStep | TotalStep | OppositeStep;

export interface Proof extends Named {
  /** What the targets are. A `wrongFlag` is a safe cell with a flag on it. */
  readonly kind: Finding | 'wrongFlag';
  readonly targets: readonly Coordinate[];
  /** Each step builds on those before it, and the last decides the targets. */
  readonly steps: readonly Step[];
  /** Every number that the steps cite. */
  readonly clues: readonly Clue[];
  /** The cells that one of the steps reasons about as a group, and that step's index. */
  readonly striped?: { readonly step: number; readonly cells: readonly Coordinate[] };
}

/** Flags that cannot all be right, though no one of them is provably wrong. */
export interface Clash {
  readonly kind: 'clashingFlags';
  readonly targets: readonly Coordinate[];
  /** The number that would touch too many mines, if there is one. */
  readonly clues: readonly Clue[];
}

/** No cell can be proven safe. */
export interface Guess {
  readonly kind: 'guess';
  readonly cell: Coordinate;
  /** The chance of a mine there. */
  readonly risk: number;
  /** The best guess may not be the safest: what it will reveal counts too. */
  readonly lowestRisk: number;
  readonly exact: boolean;
  /** Nothing is open yet. The risk then holds only for a given layout: on a dealt board the first cell is safe. */
  readonly untouched: boolean;
  /** The risk is inexact only because the total is not known. */
  readonly assumed?: boolean;
  /** The player has flagged the cell, and must take the flag off first. */
  readonly flagged?: boolean;
}

export type Hint = Proof | Clash | Guess;

/** The first request for a hint says where to look, and the second gives the answer. */
export type HintStage = 'look' | 'answer';

/** A highlighted cell, and its role in a hint. */
export interface Highlight extends Coordinate {
  /** `dotted` cells were striped a step before. `doubt` is a flag or a cell that is called into question. */
  readonly role: 'clue' | 'striped' | 'dotted' | Finding | 'guess' | 'doubt';
  /** What a number reduces to, if mines are known beside it. */
  readonly needs?: number;
}

/** A cell as text, for a Set or a Map. */
export function keyOf({ row, column }: Coordinate): string {
  return `${row},${column}`;
}

/** The numbers that a step cites. */
export function cluesOf(step: Step): readonly Clue[] {
  if (step.rule === 'number') return [step.clue];
  return 'links' in step ? [...step.links.map((link) => link.clue), step.clue] : step.clues;
}

/** Highlights these cells in one role. */
export function lit(role: Highlight['role'], cells: readonly (Coordinate | Clue)[]): Highlight[] {
  return cells.map(({ row, column, ...clue }) =>
    'needs' in clue && clue.needs !== clue.digit ? { row, column, role, needs: clue.needs } : { row, column, role },
  );
}

/** Keeps only the last highlight of each cell. */
export function lastHighlightPerCell(highlights: readonly Highlight[]): Highlight[] {
  const last = new Map(highlights.map((cell) => [keyOf(cell), cell]));
  return highlights.filter((cell) => last.get(keyOf(cell)) === cell);
}

/** No cell is listed twice. */
export function highlightsOf(hint: Hint, stage: HintStage = 'answer'): Highlight[] {
  if (hint.kind === 'guess') return lit('guess', [hint.cell]);
  const clues = lit('clue', hint.clues);
  if (hint.kind === 'clashingFlags') return [...clues, ...lit('doubt', hint.targets)];
  if (stage === 'look') return clues;
  const decided = hint.steps.flatMap((step) => lit(step.finding, step.cells));
  return lastHighlightPerCell([...clues, ...lit('striped', hint.striped?.cells ?? []), ...decided]);
}

/** The cell, or the first of the cells, that a hint says to play. */
export function cellOf(hint: Hint): Coordinate {
  return hint.kind === 'guess' ? hint.cell : hint.targets[0];
}

/** Without stripes, the sentences say which cells they mean, and so make sense to someone who only hears them. */
export function withoutStripes<Kind extends Hint>(hint: Kind): Kind {
  return 'steps' in hint ? { ...hint, striped: undefined } : hint;
}

/** A copy of plain data, such as a hint, with each cell in it moved. */
export function moveCells<Data>(data: Data, move: (cell: Coordinate) => Coordinate): Data {
  return JSON.parse(JSON.stringify(data), (_, value) =>
    value?.row === undefined ? value : { ...value, ...move(value) },
  );
}
