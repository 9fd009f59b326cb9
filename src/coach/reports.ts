/**
 * The coach's answers for other programs. These are a stable interface, so they hold far less than a Hint or a Review.
 */
import type { SavedGame } from '../history/savedGame.ts';
import type { Coordinate } from '../model/layout.ts';
import type { Move } from '../model/ReadonlyModel.ts';
import { type Hint, withoutStripes } from './advice.ts';
import type { Cause } from './causes.ts';
import type { Pattern } from './patterns.ts';
import type { Review, ReviewEntry, ReviewSummary } from './review.ts';
import type { CoachWording } from './sentences.ts';

export interface Advice {
  readonly kind: Hint['kind'];
  readonly cells: readonly Coordinate[];
  readonly clues: readonly Coordinate[];
  readonly risk: number;
  readonly reason: string;
  /** Null unless the advice is a proof. */
  readonly pattern: Pattern | null;
  readonly reduced: boolean;
}

export interface ReviewReport extends Pick<ReviewSummary, 'counts' | 'survival' | 'exact'> {
  readonly outcome: 'won' | 'lost' | 'unfinished';
  /** Null unless the game was lost. */
  readonly cause: Cause | null;
  readonly summary: string;
  readonly moves: readonly (Move & { seconds: number; verdict: ReviewEntry['verdict'] } & Partial<RiskReport>)[];
}

type RiskReport = {
  risk: number;
  exact: boolean;
  fatal: boolean;
  poor: boolean;
  better: Advice | null;
  proof: Advice | null;
};

export function adviceOf(hint: Hint | undefined, wording: CoachWording): Advice | null {
  if (!hint) return null;
  const { kind } = hint;
  const reason = wording.explain(withoutStripes(hint)).join('\n');
  const name = 'steps' in hint ? { pattern: hint.pattern, reduced: hint.reduced } : { pattern: null, reduced: false };
  if (kind === 'guess') return { kind, cells: [hint.cell], clues: [], risk: hint.risk, reason, ...name };
  const clues = hint.clues.map(({ row, column }) => ({ row, column }));
  const risk = kind === 'mine' || kind === 'clashingFlags' ? 1 : 0;
  return { kind, cells: hint.targets, clues, risk, reason, ...name };
}

export function reportOf(game: SavedGame, { entries, summary }: Review, wording: CoachWording): ReviewReport {
  const moves = entries.map((entry, index) => {
    const { kind, row, column, verdict } = entry;
    const move = { kind, row, column, seconds: game.moves[index].time / 1000, verdict };
    if (!('risk' in entry)) return move;
    const { risk, exact, fatal, poor, better, proof } = entry;
    return { ...move, risk, exact, fatal, poor, better: adviceOf(better, wording), proof: adviceOf(proof, wording) };
  });
  const { status, counts, survival, exact, loss } = summary;
  const outcome = status === 'won' || status === 'lost' ? status : 'unfinished';
  return {
    outcome,
    cause: loss?.cause ?? null,
    counts,
    survival,
    exact,
    summary: wording.summary(summary).join('\n'),
    moves,
  };
}
