/** Judges every move of a game by what its player could see at the time, and says why the game was lost. */
import { originOf } from '../history/origin.ts';
import { playGame, playMove, type SavedGame } from '../history/savedGame.ts';
import type { Coordinate } from '../model/layout.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import type { GameStatus, Move } from '../model/ReadonlyModel.ts';
import { workspace } from '../solver/counting/workspace.ts';
import { isInFiftyFifty } from '../solver/guessing/fiftyFifties.ts';
import { indexOf, positionOf } from '../solver/position.ts';
import { Adviser, safeGuess } from './Adviser.ts';
import type { Clash, Guess, Proof } from './advice.ts';
import { type Cause, isPoor } from './causes.ts';
import { SingleClueTracker } from './SingleClueTracker.ts';

/** In the solver's steps, and worth a few seconds. Once it is spent, every move but a losing one is only estimated. */
const WORK_BUDGET = 6e8;
/** What an analysis and a proof cost for each cell of the board, beside the solver's counting. */
const WORK_PER_CELL = 500;

/** `forced`: a guess when no cell was provably safe. `needless`: a guess when one was. `mine`: a provable mine. */
type Verdict = 'safe' | 'forced' | 'needless' | 'mine';

interface Risk {
  readonly verdict: Exclude<Verdict, 'safe'>;
  /** The chance that the move would hit a mine. */
  readonly risk: number;
  readonly exact: boolean;
  /** A forced guess that was far riskier than the coach's. */
  readonly poor: boolean;
  /** The safe move that there was, or else the best guess. May be absent if the move was only estimated, or had to be made anyway. */
  readonly better?: Proof | Guess;
  /** Why the move had to hit a mine: the cell was one, or the chord relied on flags that could not be right. */
  readonly proof?: Proof | Clash;
  /** What the player missed: that proof, or else the safe move. */
  readonly lesson?: Proof | Clash;
}

export interface RiskyMove extends Move, Risk {
  readonly fatal: boolean;
}

/** The cells that a move opens itself, and the flags that it relies on. */
interface MoveCells {
  readonly opened: readonly Coordinate[];
  readonly flags: readonly Coordinate[];
}

/** Marks are not judged. `first` is the first open, or a move that only set up the starting position. */
export type ReviewEntry = (Move & { readonly verdict: 'mark' | 'first' | 'safe' }) | RiskyMove;

export interface LosingMove extends RiskyMove {
  readonly cause: Cause;
}

export interface ReviewSummary {
  readonly status: GameStatus;
  readonly counts: Readonly<Record<Verdict, number>>;
  /** The chance of surviving all the guesses that were taken. */
  readonly survival: number;
  readonly exact: boolean;
  /** How many moves were only estimated, because the review's budget was spent. */
  readonly estimatedMoveCount: number;
  readonly loss?: LosingMove;
}

export interface Review {
  /** One for each of the game's moves, with the same index. */
  readonly entries: readonly ReviewEntry[];
  readonly summary: ReviewSummary;
}

/** The verdict on the move that lost a game, without the cost of judging the others. */
export function judgeLoss(game: SavedGame): LosingMove | undefined {
  return judgeFrom(game, game.moves.length - 1, explainedRisk).summary.loss;
}

/** `onProgress` gets the share of the moves that are judged, once for each hundred moves. */
export function judgeGame(game: SavedGame, onProgress?: (share: number) => void): Review {
  return judgeFrom(game, 0, explainedRisk, onProgress);
}

/** The verdicts from that move on, without the proofs that explain them, which take most of the time. */
export function verdictsOn(game: SavedGame, first = 0): Review {
  return judgeFrom(game, first, riskOf);
}

function judgeFrom(
  game: SavedGame,
  first: number,
  assess: typeof riskOf,
  onProgress?: (share: number) => void,
): Review {
  const model = new MinesweeperModel();
  const { safeStart, setUp = 0 } = originOf(game);
  playGame(model, game, first);
  // A cell that was once proven safe stays safe, so most moves need no new analysis.
  const provenSafe = new Set<number>();
  const facts = new SingleClueTracker(model);
  const isProvenSafe = (cell: Coordinate): boolean => facts.riskAt(cell) === 0 || provenSafe.has(indexOf(game, cell));
  let workLimit = workspace.workDone + WORK_BUDGET;
  let estimatedMoveCount = 0;

  function judge(move: Move, index: number): ReviewEntry | LosingMove {
    if (move.kind === 'mark') return { ...move, verdict: 'mark' };
    const cells = cellsOfMove(move, model);
    const fatal = cells.opened.some(({ row, column }) => model.getCell(row, column)?.mined);
    if ((model.status === 'ready' || index < setUp) && !fatal) return { ...move, verdict: 'first' };
    if (cells.opened.every(isProvenSafe)) return { ...move, verdict: 'safe' };
    if (workspace.workDone > workLimit && !fatal) {
      estimatedMoveCount++;
      return { ...move, ...estimateRisk(cells, facts), fatal };
    }

    const position = positionOf(model);
    workLimit -= position.cells.length * WORK_PER_CELL;
    const adviser = new Adviser(position);
    for (const cell of adviser.safeCells) provenSafe.add(cell);
    const risk = assess(cells, adviser);
    if (!risk) return { ...move, verdict: 'safe' };
    const entry = { ...move, ...risk, fatal };
    if (model.status === 'ready' && safeStart) {
      return { ...entry, verdict: 'needless', poor: false, better: safeGuess(safeStart), cause: 'skippedStart' };
    }
    return fatal ? { ...entry, cause: causeOf(entry) } : entry;
  }

  const entries = game.moves.slice(first).map((move, index, { length }) => {
    if (index % 100 === 99) onProgress?.(index / length);
    const entry = judge({ kind: move.kind, row: move.row, column: move.column }, first + index);
    playMove(model, move);
    return entry;
  });
  return { entries, summary: { ...summarise(entries), status: model.status, estimatedMoveCount } };
}

/** Both lists are empty if the model will refuse the move. */
export function cellsOfMove(move: Move, model: MinesweeperModel): MoveCells {
  if (model.refusal(move)) return { opened: [], flags: [] };
  if (move.kind === 'open') return { opened: [move], flags: [] };
  const covered = model.getCellNeighbours(move.row, move.column).filter(({ state }) => state !== 'opened');
  const places = (isFlagged: boolean): Coordinate[] =>
    covered.flatMap(({ row, column, state }) => ((state === 'flagged') === isFlagged ? { row, column } : []));
  return { opened: places(false), flags: places(true) };
}

/** Undefined for a move that was proven safe. It gives a better move only for a poor guess. */
function riskOf({ opened }: MoveCells, adviser: Adviser): Risk | undefined {
  const { risk, exact } = adviser.riskOfAny(opened);
  if (risk === 0) return undefined;
  const judged = { risk, exact, poor: false };
  if (risk === 1) return { ...judged, verdict: 'mine' };
  // A 50/50 that nothing can resolve must be taken some time, so it is no mistake, even while other cells are safe.
  const isUnavoidable = (): boolean =>
    opened.some((cell) => risk < adviser.riskAt(cell) + 1e-9 && isInFiftyFifty(cell, adviser.position));
  if (adviser.hasSafeMove()) return { ...judged, verdict: isUnavoidable() ? 'forced' : 'needless' };
  const better = exact && isPoor(risk, adviser.lowestRisk()) ? adviser.guess() : undefined;
  const poor = better !== undefined && isPoor(risk, better.risk) && !isUnavoidable();
  return poor ? { ...judged, verdict: 'forced', poor, better } : { ...judged, verdict: 'forced' };
}

function explainedRisk(cells: MoveCells, adviser: Adviser): Risk | undefined {
  const judged = riskOf(cells, adviser);
  if (!judged || judged.poor || (judged.verdict === 'forced' && adviser.hasSafeMove())) return judged;
  const lesson = adviser.safeMove();
  const better = lesson ?? adviser.guess();
  if (judged.verdict !== 'mine') return { ...judged, better, lesson };
  const proof = adviser.wrongFlag(cells.flags) ?? adviser.mine(cells.opened) ?? adviser.clash(cells.flags);
  return { ...judged, better, proof, lesson: proof ?? lesson };
}

/** A rough verdict from single numbers alone, at a cost that does not depend on how complex the board is. */
function estimateRisk({ opened }: MoveCells, facts: SingleClueTracker): Risk {
  const risk = 1 - opened.reduce((safety, place) => safety * (1 - facts.riskAt(place)), 1);
  const safe = facts.safeCell();
  const better = safe && safeGuess(safe);
  if (risk === 1) return { verdict: 'mine', risk, exact: true, poor: false, better };
  return { verdict: better ? 'needless' : 'forced', risk, exact: false, poor: false, better };
}

/** What the move would be blamed on, if it lost. */
export function causeOf({ kind, verdict, poor }: RiskyMove): Cause {
  // A chord can open a mine only if one of its flags is wrong.
  if (kind === 'chord') return 'wrongFlag';
  if (verdict !== 'forced') return verdict === 'mine' ? 'missedMine' : 'needlessGuess';
  return poor ? 'poorGuess' : 'luck';
}

function summarise(entries: readonly ReviewEntry[]): Omit<ReviewSummary, 'status' | 'estimatedMoveCount'> {
  const count = (verdict: Verdict): number => entries.filter((entry) => entry.verdict === verdict).length;
  const risky = entries.filter((entry) => 'risk' in entry);
  const guesses = risky.filter((entry) => entry.verdict !== 'mine');
  return {
    counts: { safe: count('safe'), forced: count('forced'), needless: count('needless'), mine: count('mine') },
    survival: guesses.reduce((chance, { risk }) => chance * (1 - risk), 1),
    exact: guesses.every((guess) => guess.exact),
    loss: risky.find((entry): entry is LosingMove => entry.fatal),
  };
}
