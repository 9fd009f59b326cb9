import type { BoardSize, Coordinate } from '../model/layout.ts';
import type { MinesweeperModel } from '../model/MinesweeperModel.ts';
import type { Move } from '../model/ReadonlyModel.ts';
import { type BoardKind, isRanked, type Origin, originOf } from './origin.ts';
import type { Trace } from './trace.ts';

/** Games compete only with those of the same size, mine count and kind. */
export interface Board extends BoardSize {
  readonly mineCount: number;
  kind: BoardKind;
}

export interface TimedMove extends Move {
  /** Milliseconds on the game's clock. */
  readonly time: number;
  /** Present when the option was changed to this before the move. */
  readonly questionMarks?: boolean;
}

/** A game in progress and a replay are the same thing: a layout, and the moves made on it. */
export interface SavedGame extends Board {
  version: 1;
  /** Given at the player's first open, so that two tabs that start on the same unopened board play two games. */
  id?: string;
  /** Absent in a file. */
  origin?: Origin;
  /** Absent until the mines are laid. */
  mines?: readonly Coordinate[];
  /** The option as it was at the start. */
  questionMarks: boolean;
  /** Accepted moves only. */
  moves: TimedMove[];
  elapsed: number;
  /** Every click, the wasted ones too. */
  clicks: { left: number; right: number; chord: number };
  ranked: boolean;
  /** Present if the clock was stopped during the game. */
  stopped?: boolean;
  /** These two are known only for games from other programs. The date is in milliseconds since 1970. */
  player?: string;
  date?: number;
  /** In place of a true date, where a file gives no zone: what the player's clock showed, as `2027-01-31T20:39:46`. */
  wallTime?: string;
  trace?: Trace;
  /**
   * For a game from a file, which has no origin. `cheat`: played with help. `upk`: played on a board already seen.
   * `lucky`: the program moved mines during play.
   */
  mode?: 'cheat' | 'upk' | 'lucky';
}

export function modeOf({ origin, ranked, mode }: SavedGame): SavedGame['mode'] {
  if (!origin || ranked || mode === 'lucky') return mode;
  return isRanked(origin) ? 'cheat' : 'upk';
}

/** A cell's first mark is always a flag. */
export function isFlagless({ moves }: Pick<SavedGame, 'moves'>): boolean {
  return moves.every(({ kind }) => kind !== 'mark');
}

/** New game on a dealt board with less than both of these is a restart: the player only wants a better opening. */
const RESTART = { milliseconds: 10_000, moves: 10 };

/** A game that has had help is kept, since its copy is all that stops another window from finishing it as ranked. */
export function isBarelyBegun({ origin, ranked, elapsed, moves }: SavedGame): boolean {
  const isDealt = (origin?.kind === 'dealt' && ranked) || origin?.kind === 'seed';
  return isDealt && elapsed < RESTART.milliseconds && moves.length < RESTART.moves;
}

/** Starts the game on a model, and makes its first `moveCount` moves. */
export function playGame(model: MinesweeperModel, game: SavedGame, moveCount = game.moves.length): void {
  if (game.mines) model.loadLayout({ ...game, mines: game.mines });
  else model.startGame(game.rowCount, game.columnCount, game.mineCount);
  model.options.questionMarks = game.questionMarks;
  for (const move of game.moves.slice(0, moveCount)) playMove(model, move);
}

export function playMove(model: MinesweeperModel, { kind, row, column, questionMarks }: TimedMove): void {
  model.options.questionMarks = questionMarks ?? model.options.questionMarks;
  if (kind === 'open') model.openCell(row, column);
  else if (kind === 'chord') model.chord(row, column);
  else model.nextCellMark(row, column);
}

/** A new practice game with this one's first `moveCount` moves. A negative count leaves out that many at the end. */
export function practiceFrom(game: SavedGame, moveCount: number, kind: 'given' | 'replay' = 'replay'): SavedGame {
  const moves = game.moves.slice(0, moveCount);
  const count = (counted: TimedMove['kind']): number => moves.filter((move) => move.kind === counted).length;
  const clicks = { left: count('open'), right: count('mark'), chord: count('chord') };
  const { safeStart, mayNeedGuess, grade } = originOf(game);
  const origin = { kind, safeStart, mayNeedGuess, grade, setUp: moves.length };
  const practice = {
    ...game,
    origin,
    id: undefined,
    player: undefined,
    date: undefined,
    wallTime: undefined,
    mode: undefined,
    trace: undefined,
    stopped: undefined,
    ranked: false,
  };
  if (moves.length === game.moves.length) return practice;
  return { ...practice, moves, clicks, elapsed: moves.at(-1)?.time ?? 0 };
}
