import type { PlayerActions } from '../controller/PlayerActions.ts';
import type { Coordinate } from '../model/layout.ts';
import type { MinesweeperModel } from '../model/MinesweeperModel.ts';
import type { ModelChange, Move } from '../model/ReadonlyModel.ts';
import { continues } from './copies.ts';
import { boardKindOf, isRanked, type Origin, originOf } from './origin.ts';
import { Stopwatch } from './Stopwatch.ts';
import { playGame, type SavedGame } from './savedGame.ts';
import type { Trace } from './trace.ts';

/** At a `start`, `abandoned` is the unfinished game that was replaced. At `clock`, it has stopped or runs again. */
export type RecorderEvent = { kind: 'start'; abandoned?: SavedGame } | { kind: 'move' | 'clock' | 'practice' };

const MOVE_OF = { left: 'open', right: 'mark', chord: 'chord' } as const;

type LoggedGame = SavedGame & { origin: Origin };

interface RecorderTools {
  /** Milliseconds from a monotonic clock. */
  now(): number;
  /** A name that no other game has, of letters, digits and hyphens. */
  newId(): string;
}

/** A listener on the model that keeps the clock and the log of the game. Subscribe it before the views. */
export class GameRecorder {
  /** That of the game since it was put on this board. It is no part of `game`, which is saved at every move. */
  trace: Trace = { points: [], wasted: [] };
  readonly #model: MinesweeperModel;
  readonly #newId: () => string;
  readonly #stopwatch: Stopwatch;
  readonly #listeners = new Set<(event: RecorderEvent) => void>();
  #game: LoggedGame;
  #nextOrigin: Origin | undefined;
  #loggedQuestionMarks: boolean;
  #inProgress = false;
  #restoring = false;

  constructor(model: MinesweeperModel, { now, newId }: RecorderTools) {
    this.#model = model;
    this.#newId = newId;
    this.#stopwatch = new Stopwatch(now);
    this.#game = this.#freshGame();
    this.#loggedQuestionMarks = model.options.questionMarks;
    model.subscribe((change) => this.#onChange(change));
  }

  /** A copy of the game as it stands. */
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

  /** What the game is, without the cost of a copy. */
  get facts(): Readonly<Pick<LoggedGame, 'id' | 'origin' | 'kind' | 'ranked'>> {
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
    this.#stopwatch.start();
    this.#emit({ kind: 'clock' });
  }

  /** Help was used, so this game can set no record. A finished game stays as it ended. */
  markPractice(): void {
    if (this.#model.hasEnded()) return;
    this.#game.ranked = false;
    this.#emit({ kind: 'practice' });
  }

  /** Takes on the help and the time that another copy of this game has seen. */
  agreeWith({ ranked, elapsed }: Pick<SavedGame, 'ranked' | 'elapsed'>): void {
    const { isRunning } = this;
    this.#game.ranked &&= ranked;
    if (elapsed <= this.elapsed) return;
    this.#stopwatch.stop(elapsed);
    if (isRunning) this.#stopwatch.start();
  }

  /** Notes where the pointer is, if the clock is running. */
  point(x: number, y: number): void {
    if (this.isRunning) this.trace.points.push([this.elapsed, x, y]);
  }

  /** Runs a command that starts a game, and notes where that game comes from. Its moves are not the player's own. */
  start(origin: Origin, command: () => void): void {
    this.#nextOrigin = origin;
    command();
    this.#nextOrigin = undefined;
  }

  /** For whoever is about to lay a board that needs no guess from this cell. */
  setSafeStart(safeStart: Coordinate): void {
    this.#game.origin = { ...this.#game.origin, safeStart };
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
    const [origin, moves] = [originOf(game), [...game.moves]];
    this.#begin({ ...game, origin, kind: boardKindOf(origin, moves), moves, clicks: { ...game.clicks } });
  }

  /** Wraps the player's actions, since a wasted click never reaches the model's listeners. */
  countClicks(actions: PlayerActions): PlayerActions {
    const counted =
      (button: keyof SavedGame['clicks'], action: Exclude<keyof PlayerActions, 'startNewGame' | 'retry'>) =>
      (row: number, column: number): void => {
        const [{ moves, clicks }, { status }] = [this.#game, this.#model];
        const after = moves.length;
        if (!this.#model.hasEnded()) clicks[button]++;
        actions[action](row, column);
        if (status !== 'playing' || moves.length > after || !this.#model.getCell(row, column)) return;
        this.trace.wasted.push({ kind: MOVE_OF[button], row, column, time: this.elapsed, after });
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
      this.#begin(this.#freshGame());
    } else this.#log(change);
  }

  #freshGame(): LoggedGame {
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
    const goesOn = game.id !== undefined && game.id === this.#game.id && continues(game, this.#game);
    const abandoned = this.#inProgress && !goesOn ? this.game : undefined;
    if (!goesOn) this.trace = { points: [], wasted: [] };
    this.#game = game;
    this.#inProgress = this.#model.status === 'playing';
    this.#stopwatch.stop(game.elapsed);
    this.#emit({ kind: 'start', abandoned });
  }

  #log({ kind, row, column }: Move): void {
    const { status, layout, options } = this.#model;
    const time = this.elapsed;
    const changed = options.questionMarks === this.#loggedQuestionMarks ? {} : { questionMarks: options.questionMarks };
    this.#loggedQuestionMarks = options.questionMarks;
    this.#game.moves.push({ kind, row, column, time, ...changed });
    this.#game.mines ??= layout?.mines;
    this.#game.kind = boardKindOf(this.#game.origin, this.#game.moves);
    if (this.#model.hasEnded() || (status === 'playing' && !this.#nextOrigin))
      this.#game.id ??= this.#game.origin.attempt ?? this.#newId();

    this.#inProgress = status === 'playing';
    if (this.#inProgress) this.#stopwatch.start();
    else this.#stopwatch.stop(time);
    this.#emit({ kind: 'move' });
  }

  #emit(event: RecorderEvent): void {
    for (const listener of [...this.#listeners]) listener(event);
  }
}
