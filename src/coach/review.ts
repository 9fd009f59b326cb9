/** Judges every move of a game by what its player could see at the time. */
import { playGame, playMove, type SavedGame } from '../history/savedGame.ts';
import type { Coordinate } from '../model/layout.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import { positionOf } from '../model/position.ts';
import type { GameStatus, Move } from '../model/ReadonlyModel.ts';
import { Adviser } from './Adviser.ts';
import type { Hint, Proof } from './advice.ts';

/** `forced`: a guess when no cell was provably safe. `needless`: a guess when one was. `mine`: a provable mine. */
export type Verdict = 'safe' | 'forced' | 'needless' | 'mine';

export interface RiskyMove extends Move {
  readonly verdict: Exclude<Verdict, 'safe'>;
  /** The chance that the move would hit a mine. */
  readonly risk: number;
  readonly exact: boolean;
  readonly fatal: boolean;
  /** The safe move that there was, or else the best guess. It is about the position before the move. */
  readonly better: Hint;
  /** Why the move had to hit a mine: the cell was one, or the chord trusted a wrong flag. */
  readonly proof?: Proof;
  /** What the player missed: that proof, or else the safe move. */
  readonly lesson?: Proof;
}

/** Marks are not judged, and neither is the first open, which has nothing to go on. */
export type ReviewEntry = (Move & { readonly verdict: 'mark' | 'first' | 'safe' }) | RiskyMove;

export interface ReviewSummary {
  readonly status: GameStatus;
  readonly counts: Readonly<Record<Verdict, number>>;
  /** The chance of surviving all the guesses that were taken. */
  readonly survival: number;
  readonly exact: boolean;
  /** The move that lost the game. */
  readonly loss?: RiskyMove;
}

export interface Review {
  /** One for each of the game's moves, with the same index. */
  readonly entries: readonly ReviewEntry[];
  readonly summary: ReviewSummary;
}

/** The verdict on the move that lost a game, without the cost of judging the others. */
export function judgeLoss(game: SavedGame): RiskyMove | undefined {
  return judgeFrom(game, game.moves.length - 1).summary.loss;
}

export function judgeGame(game: SavedGame): Review {
  return judgeFrom(game, 0);
}

function judgeFrom(game: SavedGame, first: number): Review {
  const model = new MinesweeperModel();
  playGame(model, game, first);
  // What was once proven safe stays so, which spares most moves an analysis.
  const provenSafe = new Set<number>();
  const isProvenSafe = ({ row, column }: Coordinate): boolean => provenSafe.has(row * game.columnCount + column);

  function judge(move: Move): ReviewEntry {
    if (move.kind === 'mark') return { ...move, verdict: 'mark' };
    const { opened, trusted } = reachOf(move, model);
    const fatal = opened.some(({ row, column }) => model.getCell(row, column)?.mined);
    if (model.status === 'ready' && !fatal) return { ...move, verdict: 'first' };
    if (opened.every(isProvenSafe)) return { ...move, verdict: 'safe' };

    const adviser = new Adviser(positionOf(model));
    for (const cell of adviser.safeCells) provenSafe.add(cell);
    const { risk, exact } = riskOf(opened, trusted, adviser);
    const better = risk > 0 && (adviser.safeMove() ?? adviser.guess());
    if (!better) return { ...move, verdict: 'safe' };
    const lesson = better.kind === 'guess' ? undefined : better;
    if (risk < 1) return { ...move, verdict: lesson ? 'needless' : 'forced', risk, exact, fatal, better, lesson };
    const proof = adviser.wrongFlag(trusted) ?? adviser.mine(opened);
    return { ...move, verdict: 'mine', risk, exact: true, fatal, better, proof, lesson: proof ?? lesson };
  }

  const entries = game.moves.slice(first).map((move) => {
    const entry = judge({ kind: move.kind, row: move.row, column: move.column });
    playMove(model, move);
    return entry;
  });
  return { entries, summary: summarise(entries, model.status) };
}

/** The cells that a move opens itself, and the flags that it relies on. None, if the model will refuse it. */
function reachOf(move: Move, model: MinesweeperModel): { opened: Coordinate[]; trusted: Coordinate[] } {
  if (model.refusal(move)) return { opened: [], trusted: [] };
  if (move.kind === 'open') return { opened: [move], trusted: [] };
  const covered = model.getCellNeighbours(move.row, move.column).filter(({ state }) => state !== 'opened');
  return {
    opened: covered.filter(({ state }) => state !== 'flagged'),
    trusted: covered.filter(({ state }) => state === 'flagged'),
  };
}

/**
 * A chord fails if any cell that it opens is a mine, which is to say if any flag that it trusts is not. So its risk is
 * exact if only one cell or only one flag is in doubt. Otherwise the largest of the doubts stands in for it.
 */
function riskOf(opened: Coordinate[], trusted: Coordinate[], adviser: Adviser): { risk: number; exact: boolean } {
  const cellDoubts = opened.map((cell) => adviser.riskAt(cell)).filter((doubt) => doubt > 0);
  const flagDoubts = trusted.map((flag) => 1 - adviser.riskAt(flag)).filter((doubt) => doubt > 0);
  const risk = cellDoubts.length === 0 ? 0 : Math.max(...cellDoubts, ...flagDoubts);
  return { risk, exact: adviser.exact && (cellDoubts.length === 1 || flagDoubts.length === 1) };
}

function summarise(entries: readonly ReviewEntry[], status: GameStatus): ReviewSummary {
  const count = (verdict: Verdict): number => entries.filter((entry) => entry.verdict === verdict).length;
  const risky = entries.filter((entry) => 'risk' in entry);
  const guesses = risky.filter((entry) => entry.verdict !== 'mine');
  return {
    status,
    counts: { safe: count('safe'), forced: count('forced'), needless: count('needless'), mine: count('mine') },
    survival: guesses.reduce((chance, { risk }) => chance * (1 - risk), 1),
    exact: guesses.every((guess) => guess.exact),
    loss: risky.find((entry) => entry.fatal),
  };
}
