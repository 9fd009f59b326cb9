/** What each language supplies for the coach. sentences.ts puts it together. */
import type { Coordinate } from '../model/layout.ts';
import type {
  ChainStep,
  Clash,
  Clue,
  Guess,
  Highlight,
  Link,
  NumberStep,
  OppositeStep,
  Proof,
  ShapeStep,
  TotalStep,
} from './advice.ts';
import type { Cause } from './causes.ts';
import type { Pattern } from './patterns.ts';
import type { ReviewEntry, ReviewSummary, RiskyMove } from './review.ts';

interface LinkContext {
  /** The opposite limit, on the cells that it shares with the number before. Absent if there is none before. */
  readonly incoming?: number;
  readonly next: Clue;
  /** Whether the shared cells are the only striped ones, and so can be called that. */
  readonly striped: boolean;
}

interface LossContext {
  readonly move: Coordinate;
  readonly odds: string;
  /** The safe cell that there was, or the coach's guess. */
  readonly better: Coordinate;
  readonly betterOdds: string;
  /** The flags that a chord relied on and that were provably wrong: one for certain, or at least one of several. */
  readonly flags: readonly Coordinate[];
  readonly flagsClash: boolean;
}

export interface Phrases {
  odds(chance: number, exact: boolean): string;
  readonly verdicts: Readonly<Record<ReviewEntry['verdict'], string>>;
  readonly patterns: Readonly<Record<Pattern, string>>;
  readonly slides: SlidePhrases;
  readonly titles: Readonly<Record<'wrongFlag' | 'clashingFlags' | 'guess' | 'start', string>>;
  reduced(pattern: string): string;
  /** A title, and then what is said under it. */
  titled(title: string, text: string): string;
  highlightedAt(role: Highlight['role'], cells: readonly Coordinate[]): string;
  /** What stands between two sentences. */
  readonly space: string;
  lookAt(clues: readonly Clue[]): string;
  lookAtMany(count: number, first: Clue): string;
  readonly lookAtTotal: string;
  readonly lookForWrongFlag: string;
  number(step: NumberStep): string;
  /** Where the shape's numbers and its mines are. The reason is the slide's. */
  shape(step: ShapeStep): string;
  clash(clash: Clash): string;
  plainMines(mineCount: number): string;
  link(link: Link, context: LinkContext): string;
  /** `mines` is the limit that has reached the last number, and `cellCount` the cells that it is about. */
  chainEnd(step: ChainStep, mines: number, cellCount: number): string;
  minesLeft(mineCount: number, minesLeft: number): string;
  total(step: TotalStep, striped: boolean): string;
  suppose(step: OppositeStep): string;
  forced(step: NumberStep): string;
  failure(step: OppositeStep): string;
  refuted(step: OppositeStep): string;
  readonly countAsOpen: string;
  /** `named` is empty when the targets are too many to list. */
  action(kind: (Proof | Clash)['kind'], named: readonly Coordinate[], count: number): string;
  firstMove(guess: Guess): string;
  guess(guess: Guess): string;
  notSafest(guess: Guess): string;
  readonly plainEntries: Readonly<Record<'mark' | 'first' | 'safe', string>>;
  riskyEntry(entry: RiskyMove): string;
  poorGuess(odds: string): string;
  readonly wasBestGuess: string;
  bestGuessWas(guess: Guess): string;
  safeWas(cell: Coordinate): string;
  readonly fatal: string;
  counts(counts: ReviewSummary['counts']): string;
  readonly noGuesses: string;
  survival(odds: string): string;
  estimatedMoveCount(moveCount: number): string;
  readonly losses: Readonly<Record<Cause, (loss: LossContext) => string>>;
}

/** For a board on which the cells in question are highlighted. None names a row or a column. */
interface SlidePhrases {
  lookAt(clueCount: number): string;
  /** Points to the highlighted number, and says what it reduces to. The next sentence may call it "it". */
  clue(clue: Clue): string;
  number(step: NumberStep): string;
  readonly plainMines: string;
  readonly shapes: Readonly<Record<ShapeStep['shape'], string>>;
  readonly reducedShape: string;
  /** `incoming` is the opposite limit, on the dotted cells. */
  link(link: Link, incoming: number | undefined): string;
  chainEnd(step: ChainStep, mines: number): string;
  total(step: TotalStep): string;
  suppose(step: OppositeStep): string;
  forced(step: NumberStep): string;
  readonly failures: Readonly<Record<'tooMany' | 'tooFew' | 'noFit', string>>;
  action(kind: Proof['kind'], count: number): string;
  clash(clash: Clash): string;
  firstMove(guess: Guess): string;
  guess(guess: Guess): string;
  readonly unflag: string;
}
