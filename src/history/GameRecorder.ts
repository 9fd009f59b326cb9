import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { Coordinate } from '../model/layout.ts';
import type { MinesweeperModel } from '../model/MinesweeperModel.ts';
import type { ModelChange, Move } from '../model/ReadonlyModel.ts';
import { hasAllMovesOf } from './copies.ts';
import { boardKindOf, isRanked, type Origin, originOf } from './origin.ts';
import { Stopwatch } from './Stopwatch.ts';
import { isBarelyBegun, playGame, type SavedGame } from './savedGame.ts';
import type { Trace } from './trace.ts';

/** `abandoned` is the unfinished game that a start replaced. `clock` means that the clock was paused or resumed. */
export type RecorderEvent =
  { kind: 'start'; abandoned?: SavedGame; isRestart: boolean } | { kind: 'move' | 'clock' | 'practice' };

const MOVE_KIND_OF_CLICK = { left: 'open', right: 'mark', chord: 'chord' } as const;

type LoggedGame = SavedGame & { origin: Origin };

interface RecorderOptions {
  /** Milliseconds from a monotonic clock. */
  now(): number;
  /** A unique id, made of letters, digits and hyphens. */
  newId(): string;
}

/** A listener on the model that keeps the clock and the log of the game. Subscribe it before the views. */
export class GameRecorder {
  /** Covers the time since the game was started or restored. It is kept out of `game`, which is saved at every move. */
  trace: Trace = { points: [], wasted: [] };
  readonly #model: MinesweeperModel;
  readonly #newId: () => string;
  readonly #stopwatch: Stopwatch;
  readonly #listeners = new Set<(event: RecorderEvent) => void>();
  #game: LoggedGame;
  /** Set while `start` runs its command. */
  #nextOrigin: Origin | undefined;
  #loggedQuestionMarks: boolean;
  #inProgress = false;
  #restoring = false;

  constructor(model: MinesweeperModel, { now, newId }: RecorderOptions) {
    this.#model = model;
    this.#newId = newId;
    this.#stopwatch = new Stopwatch(now);
    this.#game = this.#newGame();
    this.#loggedQuestionMarks = model.options.questionMarks;
    model.subscribe((change) => this.#onChange(change));
  }

  /** A copy of the game so far. */
  get game(): SavedGame {
    const { mines, moves, clicks } = this.#game;
    return {
      ...this.#game,
      mines: mines && [...mines],
      moves: [...moves],
      clicks: { ...clicks },
      elapsed: this.elapsed,
    };
  }

  get elapsed(): number {
    return this.#stopwatch.elapsed;
  }

  get isRunning(): boolean {
    return this.#stopwatch.isRunning;
  }

  /** A few fields of `game`, without the cost of copying its moves. */
  get facts(): Readonly<Pick<LoggedGame, 'id' | 'origin' | 'kind' | 'ranked' | 'clicks'>> {
    return this.#game;
  }

  subscribe(listener: (event: RecorderEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Stops the clock until `resume` or the next move. */
  pause(): void {
    if (!this.isRunning) return;
    this.#stopwatch.stop();
    this.#emit({ kind: 'clock' });
  }

  resume(): void {
    if (!this.#inProgress || this.isRunning) return;
    this.#game.stopped = true;
    this.#stopwatch.start();
    this.#emit({ kind: 'clock' });
  }

  /** The game is over though no move ended it, so the next start abandons nothing. */
  giveUp(): void {
    this.#inProgress = false;
    this.#stopwatch.stop();
  }

  /** Help was used, so this game can set no record. A finished game stays as it ended. */
  markPractice(): void {
    if (this.#model.hasEnded()) return;
    this.#game.ranked = false;
    // With its id, an attempt that has no move yet is stored too, and so cannot be begun again as ranked.
    this.#game.id ??= this.#game.origin.attempt;
    this.#emit({ kind: 'practice' });
  }

  /** Merges another window's copy of this game: it is practice if either copy is, and the longer time counts. */
  mergeCopy({ ranked, elapsed }: Pick<SavedGame, 'ranked' | 'elapsed'>): void {
    const { isRunning } = this;
    this.#game.ranked &&= ranked;
    if (elapsed <= this.elapsed) return;
    this.#stopwatch.stop(elapsed);
    if (isRunning) this.#stopwatch.start();
  }

  /** Records where the pointer is, if the clock is running. */
  point(x: number, y: number): void {
    if (this.isRunning) this.trace.points.push([this.elapsed, x, y]);
  }

  /** Runs a command that starts a game, and records the game's origin. Moves that it makes are not the player's. */
  start(origin: Origin, command: () => void): void {
    this.#nextOrigin = origin;
    command();
    this.#nextOrigin = undefined;
  }

  /** Call this before laying mines that need no guess from this cell. */
  setSafeStart(safeStart: Coordinate, grade?: Origin['grade']): void {
    this.#game.origin = { ...this.#game.origin, safeStart, ...(grade && { grade }) };
  }

  /** Puts a saved game on the model. Its clock goes on at `resume` or the next move. */
  restore(game: SavedGame): void {
    const { options } = this.#model;
    const chosenQuestionMarks = options.questionMarks;
    this.#restoring = true;
    playGame(this.#model, game);
    this.#restoring = false;
    this.#loggedQuestionMarks = options.questionMarks;
    options.questionMarks = chosenQuestionMarks;
    const origin = originOf(game);
    const moves = [...game.moves];
    this.#begin({ ...game, origin, kind: boardKindOf(origin, moves), moves, clicks: { ...game.clicks } });
  }

  /** Wraps the player's actions, since a wasted click never reaches the model's listeners. */
  countClicks(actions: PlayerActions): PlayerActions {
    const counted =
      (button: keyof SavedGame['clicks'], action: Exclude<keyof PlayerActions, 'startNewGame' | 'retry'>) =>
      (row: number, column: number): void => {
        const { moves, clicks } = this.#game;
        const wasPlaying = this.#model.status === 'playing';
        const after = moves.length;
        if (!this.#model.hasEnded()) clicks[button]++;
        actions[action](row, column);
        if (!wasPlaying || moves.length > after || !this.#model.getCell(row, column)) return;
        this.trace.wasted.push({ kind: MOVE_KIND_OF_CLICK[button], row, column, time: this.elapsed, after });
      };
    return {
      startNewGame: (settings) => actions.startNewGame(settings),
      retry: () => actions.retry(),
      onLeftClick: counted('left', 'onLeftClick'),
      onOpen: counted('left', 'onOpen'),
      onRightClick: counted('right', 'onRightClick'),
      onChord: counted('chord', 'onChord'),
    };
  }

  #onChange(change: ModelChange): void {
    if (this.#restoring) return;
    if (change.kind === 'start') {
      this.#loggedQuestionMarks = this.#model.options.questionMarks;
      this.#begin(this.#newGame());
    } else this.#log(change);
  }

  #newGame(): LoggedGame {
    const { rowCount, columnCount, mineCount, layout, options } = this.#model;
    const origin: Origin = { kind: layout ? 'given' : 'dealt', ...this.#nextOrigin };
    return {
      version: 1,
      rowCount,
      columnCount,
      mineCount,
      origin,
      kind: boardKindOf(origin, []),
      mines: layout?.mines,
      questionMarks: options.questionMarks,
      moves: [],
      elapsed: 0,
      clicks: { left: 0, right: 0, chord: 0 },
      ranked: isRanked(origin),
    };
  }

  #begin(game: LoggedGame): void {
    const isSameGame = game.id !== undefined && game.id === this.#game.id && hasAllMovesOf(game, this.#game);
    const abandoned = this.#inProgress && !isSameGame ? this.game : undefined;
    if (!isSameGame) this.trace = { points: [], wasted: [] };
    this.#game = game;
    this.#inProgress = this.#model.status === 'playing';
    this.#stopwatch.stop(game.elapsed);
    this.#emit({
      kind: 'start',
      abandoned,
      isRestart: abandoned !== undefined && !game.mines && isBarelyBegun(abandoned),
    });
  }

  #log({ kind, row, column }: Move): void {
    const { status, layout, options } = this.#model;
    const time = this.elapsed;
    const optionChange =
      options.questionMarks === this.#loggedQuestionMarks ? {} : { questionMarks: options.questionMarks };
    this.#loggedQuestionMarks = options.questionMarks;
    this.#game.moves.push({ kind, row, column, time, ...optionChange });
    this.#game.mines ??= layout?.mines;
    this.#game.kind = boardKindOf(this.#game.origin, this.#game.moves);
    const isPlayersMove = status === 'playing' && !this.#nextOrigin;
    if (isPlayersMove || this.#model.hasEnded()) this.#game.id ??= this.#game.origin.attempt ?? this.#newId();

    if (this.#inProgress && !this.isRunning) this.#game.stopped = true;
    this.#inProgress = status === 'playing';
    if (this.#inProgress) this.#stopwatch.start();
    else this.#stopwatch.stop(time);
    this.#emit({ kind: 'move' });
  }

  #emit(event: RecorderEvent): void {
    for (const listener of [...this.#listeners]) listener(event);
  }
}
