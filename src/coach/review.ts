/** Judges every move of a game, and says why it was lost. */
import { originOf } from '../history/origin.ts';
import { playGame, playMove, type SavedGame } from '../history/savedGame.ts';
import type { Coordinate } from '../model/layout.ts';
import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import type { GameStatus, Move } from '../model/ReadonlyModel.ts';
import { workspace } from '../solver/counting/workspace.ts';
import { positionOf } from '../solver/position.ts';
import { Adviser, safeGuess } from './Adviser.ts';
import type { Cause } from './causes.ts';
import { PlainFacts } from './PlainFacts.ts';
import { glance, type Reach, type RiskyMove, type Verdict, weigh } from './verdict.ts';

/** In the solver's steps: some seconds. Once it is spent, every move but a losing one is only glanced at. */
const WORK = 6e8;
/** What an analysis and a proof cost for each cell of the board, beside the solver's counting. */
const WORK_PER_CELL = 500;

/** Marks are not judged, and neither is the first open, which has nothing to go on, or what set a position up. */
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
  /** How many moves were only glanced at, since the review's budget was spent. */
  readonly glanced: number;
  readonly loss?: LosingMove;
}

export interface Review {
  /** One for each of the game's moves, with the same index. */
  readonly entries: readonly ReviewEntry[];
  readonly summary: ReviewSummary;
}

/** The verdict on the move that lost a game, without the cost of judging the others. */
export function judgeLoss(game: SavedGame): LosingMove | undefined {
  return judgeFrom(game, game.moves.length - 1, () => {}).summary.loss;
}

/** `onProgress` hears the share of the moves that are judged, once for each hundred moves. */
export function judgeGame(game: SavedGame, onProgress: (share: number) => void = () => {}): Review {
  return judgeFrom(game, 0, onProgress);
}

function judgeFrom(game: SavedGame, first: number, onProgress: (share: number) => void): Review {
  const model = new MinesweeperModel();
  const { safeStart, setUp = 0 } = originOf(game);
  playGame(model, game, first);
  // What was once proven safe stays so, which spares most moves an analysis.
  const provenSafe = new Set<number>();
  const facts = new PlainFacts(model);
  const isProvenSafe = (cell: Coordinate): boolean =>
    facts.riskAt(cell) === 0 || provenSafe.has(cell.row * game.columnCount + cell.column);
  let limit = workspace.workDone + WORK;
  let glanced = 0;

  function judge(move: Move, index: number): ReviewEntry | LosingMove {
    if (move.kind === 'mark') return { ...move, verdict: 'mark' };
    const reach = reachOf(move, model);
    const fatal = reach.opened.some(({ row, column }) => model.getCell(row, column)?.mined);
    if ((model.status === 'ready' || index < setUp) && !fatal) return { ...move, verdict: 'first' };
    if (reach.opened.every(isProvenSafe)) return { ...move, verdict: 'safe' };
    if (workspace.workDone > limit && !fatal) {
      glanced++;
      return { ...move, ...glance(reach, facts), fatal };
    }

    const position = positionOf(model);
    limit -= position.cells.length * WORK_PER_CELL;
    const adviser = new Adviser(position);
    for (const cell of adviser.safeCells) provenSafe.add(cell);
    const risk = weigh(reach, adviser);
    if (!risk) return { ...move, verdict: 'safe' };
    const entry = { ...move, ...risk, fatal };
    if (model.status === 'ready' && safeStart) {
      return { ...entry, verdict: 'needless', poor: false, better: safeGuess(safeStart), cause: 'skippedStart' };
    }
    return fatal ? { ...entry, cause: causeOf(entry) } : entry;
  }

  const entries = game.moves.slice(first).map((move, index, { length }) => {
    if (index % 100 === 99) onProgress(index / length);
    const entry = judge({ kind: move.kind, row: move.row, column: move.column }, first + index);
    playMove(model, move);
    return entry;
  });
  return { entries, summary: { ...summarise(entries), status: model.status, glanced } };
}

/** Nothing, if the model will refuse the move. */
function reachOf(move: Move, model: MinesweeperModel): Reach {
  if (model.refusal(move)) return { opened: [], trusted: [] };
  if (move.kind === 'open') return { opened: [move], trusted: [] };
  const covered = model.getCellNeighbours(move.row, move.column).filter(({ state }) => state !== 'opened');
  const places = (isFlagged: boolean): Coordinate[] =>
    covered.flatMap(({ row, column, state }) => ((state === 'flagged') === isFlagged ? { row, column } : []));
  return { opened: places(false), trusted: places(true) };
}

function causeOf({ kind, verdict, poor }: RiskyMove): Cause {
  // A chord can open a mine only if one of its flags is wrong.
  if (kind === 'chord') return 'wrongFlag';
  if (verdict !== 'forced') return verdict === 'mine' ? 'missedMine' : 'needlessGuess';
  return poor ? 'poorGuess' : 'luck';
}

function summarise(entries: readonly ReviewEntry[]): Omit<ReviewSummary, 'status' | 'glanced'> {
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
