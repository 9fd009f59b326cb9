import { continues, hasSameMines } from '../../history/copies.ts';
import type { GameRecorder, RecorderEvent } from '../../history/GameRecorder.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { Trace } from '../../history/trace.ts';
import type { Background } from '../../session/parts/Background.ts';
import { newId } from '../../session/parts/defaults.ts';
import type { LiveGame } from '../../session/parts/LiveGame.ts';
import { readBoard, writeBoard } from '../../storage/board.ts';
import type { KeptGame, OpenGames } from '../../storage/OpenGames.ts';
import { type GameResult, resultOf } from '../result/result.ts';

/** Clocks of one game in two windows differ by this much without either being behind. */
const CLOCK_SLACK_MS = 1000;

/** What has just befallen the board, other than a move of the player's own. */
export type Notice = 'setAside' | 'playedElsewhere' | 'endedElsewhere' | 'partedWays';

interface KeeperTools {
  today(): number;
  run(command: () => void): void;
  /** Within a command, puts a game on the board. */
  restore(game: SavedGame): void;
}

type KeptLiveGame = Pick<LiveGame, 'model' | 'recorder' | 'isPausedByPlayer' | 'setPaused'>;

/** A listener on the recorder. It saves each change of the game on the board, and takes up what other windows do to it. */
export class Keeper {
  notice: Notice | undefined;
  /** The figures of the game on the board, once it has ended and is kept. */
  result: GameResult | undefined;
  readonly #live: KeptLiveGame;
  readonly #recorder: GameRecorder;
  readonly #games: OpenGames;
  readonly #background: Background;
  readonly #tools: KeeperTools;
  /** The stored copies that the game on the board holds all of, and so replaces at its next save. */
  #keys: readonly string[] = [];
  #held: { id: string; release?(): void } | undefined;
  /** The unfinished game that was last left in this window. */
  #left: SavedGame | undefined;
  /** The trace that is being added to, or was last, and where it is stored. */
  #traced: { id: string; part: string; trace: Trace } | undefined;
  #hasToldOfMines = false;
  #persisting: Promise<unknown> | undefined;
  #work: Promise<unknown> = Promise.resolve();
  #dueSync: Promise<void> | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(live: KeptLiveGame, games: OpenGames, background: Background, tools: KeeperTools) {
    this.#live = live;
    this.#recorder = live.recorder;
    this.#games = games;
    this.#background = background;
    this.#tools = tools;
  }

  /** Puts the last game on the board, as far on as any window has played it. From then on, keeps every change. */
  async start(): Promise<void> {
    await this.#takeInVersion1();
    const { game, paused = false } = (await readBoard(this.#games.store)) ?? {};
    const kept = game?.id ? await this.#games.settle(game.id) : [];
    const furthest = game && kept.find((copy) => continues(copy.game, game));
    // A link's board that an earlier run left may have set a game aside.
    if (game?.mines && !game.id) this.#left = (await this.#games.list())[0]?.game;
    this.#tools.run(() => {
      if (game) this.#tools.restore(furthest?.game ?? game);
      this.#live.setPaused(paused);
    });
    // A second command, so that the start of the clock is not saved as a change.
    this.#tools.run(() => {
      this.#keys = furthest?.keys ?? [];
      this.#recorder.subscribe((event) => this.#onEvent(event));
      this.#hold();
      if (!game?.id) return;
      // The window may have been closed between saving the board and saving this copy.
      if (!furthest) this.#save(game, this.#live.model.hasEnded());
      if (this.#live.model.hasEnded()) void this.sync();
      else this.#takeUp(kept);
    });
  }

  /** For when the board comes back into sight, or leaves it: a window in the background may have missed news. */
  onSight(isInSight: boolean): void {
    if (isInSight) {
      void this.inTurn(() => this.#takeInVersion1());
      void this.sync();
    } else if (this.#live.isPausedByPlayer) this.#saveBoard();
  }

  /** Runs work on the store when all before it is done, such as the keeping of a game that has just ended. */
  inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#background.track(this.#work.then(work));
    this.#work = done.catch(() => {});
    return done;
  }

  /** Puts on the board the unfinished game that `choose` picks. Resolves to whether it picked one. */
  resume(choose: (games: KeptGame[]) => Pick<KeptGame, 'game'> | undefined): Promise<boolean> {
    return this.inTurn(async () => {
      const chosen = choose(await this.#games.list());
      // The list can be behind the board, if a move was made meanwhile.
      if (chosen) this.#tools.run(() => this.isOnBoard(chosen.game) || this.#tools.restore(chosen.game));
      return chosen !== undefined;
    });
  }

  /** Resumes the game that was last left here, or else the latest other one. */
  goBack(): Promise<boolean> {
    return this.resume((games) => {
      const left = this.#left;
      if (left && !left.id) return { game: left };
      const others = games.filter(({ game }) => !this.isOnBoard(game));
      return others.find(({ game }) => game.id === left?.id && left && continues(game, left)) ?? others[0];
    });
  }

  isOnBoard(game: SavedGame): boolean {
    return game.id !== undefined && game.id === this.#recorder.facts.id && continues(this.#recorder.game, game);
  }

  async close(): Promise<void> {
    await this.inTurn(() => this.#games.store.retry());
    this.#stopWatching?.();
    await this.#background.settled();
    this.#held?.release?.();
  }

  /** The code is loaded only for a store that release 1.0 has used. If it cannot be had, the next start tries again. */
  async #takeInVersion1(): Promise<void> {
    const old = await Promise.all(['game', 'previous-game'].map((key) => this.#games.store.text(key)));
    const part = old.some(Boolean) ? await import('../../storage/version1.ts').catch(() => undefined) : undefined;
    await part?.takeInVersion1(this.#games, this.#tools.today());
  }

  #onEvent(event: RecorderEvent): void {
    const { game } = this.#recorder;
    const isNew = game.id !== this.#held?.id;
    // One fresh board after another leaves the way back on show.
    const staysAside = this.notice === 'setAside' && event.kind === 'start' && game.moves.length === 0;
    if (!staysAside && (event.kind === 'start' || event.kind === 'move')) this.notice = this.result = undefined;
    if (event.kind === 'start') {
      if (event.abandoned) this.#leave(event.abandoned);
      else if (this.#left && !this.#left.id && continues(game, this.#left)) this.#left = undefined;
      [this.#keys, this.#hasToldOfMines] = [[], false];
    } else if (game.id) this.#save(game, this.#live.model.hasEnded());
    this.#hold();
    if (event.kind === 'start') this.#saveTrace();
    if (game.id && this.#traced?.trace !== this.#recorder.trace)
      this.#traced = { id: game.id, part: newId(), trace: this.#recorder.trace };
    if (event.kind !== 'start' && !this.#recorder.isRunning) this.#saveTrace();
    if (event.kind !== 'move' || isNew || !game.id || this.#live.model.hasEnded()) this.#saveBoard();
    if (event.kind !== 'move') {
      // A stray retry can be undone in full. Once it is played or helped, it tells of the mines of the game set aside.
      if (event.kind === 'practice') this.#tellOfMines(game);
      return;
    }
    this.#tellOfMines(game);
    if (this.#live.model.hasEnded()) void this.sync();
    else if (isNew && game.id) void this.inTurn(() => this.#games.keepToLimit());
  }

  /** A game without a move of the player's own is not kept, and must not come between U and one that is. */
  #leave(game: SavedGame): void {
    if (game.id) this.#save(game, false);
    if (game.id || !this.#left?.id) this.#left = game;
    this.notice = 'setAside';
  }

  #save(game: SavedGame, ended: boolean): void {
    const { key, isStored } = this.#games.save({ game, ended, date: this.#tools.today() }, this.#keys);
    this.#keys = [key];
    void this.#background.track(isStored);
  }

  /** Whenever the clock stops, and not at each move: it is long, and only the replay misses it. */
  #saveTrace(): void {
    if (!this.#traced) return;
    const { id, part, trace } = this.#traced;
    if (trace.points.length + trace.wasted.length === 0) return;
    void this.inTurn(async () =>
      (await import('../../storage/traces.ts')).saveTrace(this.#games.store, id, part, trace),
    ).catch(() => {});
  }

  #saveBoard(): void {
    void this.#background.track(writeBoard(this.#games.store, this.#recorder.game, this.#live.isPausedByPlayer));
  }

  /** Says which game is open here, so that it is not dropped for the limit, and listens for news of it. */
  #hold(): void {
    const { id } = this.#recorder.facts;
    if (id === this.#held?.id) return;
    this.#held?.release?.();
    this.#held = id === undefined ? undefined : { id, release: this.#games.store.raw.hold?.(id) };
    this.#stopWatching ??= this.#games.watch((gameId) => gameId === this.#recorder.facts.id && this.sync());
  }

  #tellOfMines(shown: SavedGame): void {
    const { kind, attempt } = this.#recorder.facts.origin;
    if (this.#hasToldOfMines || !shown.mines || kind === 'dealt' || kind === 'seed') return;
    this.#hasToldOfMines = true;
    void this.inTurn(async () => {
      for (const copy of await this.#games.list()) {
        if (!copy.game.ranked || copy.game.id === attempt || !hasSameMines(copy.game, shown)) continue;
        await this.#games.save({ ...copy, game: { ...copy.game, ranked: false } }, copy.keys).isStored;
      }
      void this.sync();
    });
  }

  /** Looks at what is kept of the game on the board. */
  sync(): Promise<void> {
    this.#dueSync ??= this.inTurn(async () => {
      this.#dueSync = undefined;
      const { id } = this.#recorder.facts;
      const kept = id ? await this.#games.settle(id) : [];
      if (!id || id !== this.#recorder.facts.id) return;
      this.#tools.run(() => this.#takeUp(kept));
      if (this.#live.model.hasEnded() && !this.result) await this.#tellResult(kept);
    });
    return this.#dueSync;
  }

  /** Brings the board in step with what is kept of its game. */
  #takeUp(kept: readonly KeptGame[]): void {
    const own = this.#recorder.game;
    const hasEnded = this.#live.model.hasEnded();
    const ahead = kept.find(({ game }) => continues(game, own));
    const hasParted = kept.some(({ game }) => !continues(game, own) && !continues(own, game));
    if (ahead && (ahead.game.moves.length > own.moves.length || (ahead.ended && ahead.game.elapsed !== own.elapsed))) {
      const { game, ended } = ahead;
      const paused = this.#live.isPausedByPlayer;
      this.#tools.restore(
        ended ? game : { ...game, ranked: game.ranked && own.ranked, elapsed: Math.max(game.elapsed, own.elapsed) },
      );
      this.#live.setPaused(paused);
      this.notice = ended ? 'endedElsewhere' : 'playedElsewhere';
    } else if (ahead?.ended) this.#recorder.agreeWith(ahead.game);
    else if (!hasEnded) {
      const ranked = !hasParted && kept.every(({ game }) => game.ranked);
      const elapsed = Math.max(...kept.map(({ game }) => (continues(own, game) ? game.elapsed : 0)));
      this.#recorder.agreeWith({ ranked, elapsed });
      if (hasParted && own.ranked) this.notice = 'partedWays';
      // The store lacks something that this window knows: moves that were dropped or failed to save, or time on show.
      if (!ahead || own.elapsed > ahead.game.elapsed + CLOCK_SLACK_MS) this.#save(this.#recorder.game, false);
    }
  }

  async #tellResult(kept: readonly KeptGame[]): Promise<void> {
    const { game } = this.#recorder;
    const ending = kept.find((copy) => copy.ended && continues(copy.game, game));
    // The game has ended since the store was read, and the look that its last move asked for is still to come.
    if (!ending && this.#dueSync) return;
    // Not before: a browser may ask the player, who by now has something to keep.
    this.#persisting ??= this.#games.store.raw.persist?.().catch(() => {});
    const result = await resultOf(game, ending?.result, this.#games.archive);
    if (this.#live.model.hasEnded() && this.#recorder.facts.id === game.id)
      this.#tools.run(() => (this.result = result));
  }
}
