import { hasAllMovesOf, hasSameMines } from '../../history/copies.ts';
import type { RecorderEvent } from '../../history/GameRecorder.ts';
import type { MergedGame } from '../../storage/OpenGames.ts';
import type { Autosave, SavingTools } from './Autosave.ts';

/** The clocks of one game in two windows can differ by this much without either being behind. */
const CLOCK_SLACK_MS = 1000;

/** What another window has done to the game on the board. In `partedWays`, each has made different moves. */
export type SyncNotice = 'playedElsewhere' | 'endedElsewhere' | 'partedWays';

/** Keeps the board in step with what other windows store of its game. */
export class WindowSync {
  /** Until the next move or game. */
  notice: SyncNotice | undefined;
  readonly #tools: Omit<SavingTools, 'today'>;
  readonly #autosave: Autosave;
  #hasUnrankedOthers = false;
  #pendingSync: Promise<void> | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(tools: Omit<SavingTools, 'today'>, autosave: Autosave) {
    this.#tools = tools;
    this.#autosave = autosave;
    tools.game.recorder.subscribe((event) => this.#onEvent(event));
  }

  /** Syncs now, and whenever another window saves the game on the board. */
  start(): Promise<void> {
    const { game, kept } = this.#tools;
    this.#stopWatching = kept.openGames.watch((gameId) => {
      if (gameId === game.recorder.facts.id) void this.sync();
    });
    return this.sync();
  }

  close(): void {
    this.#stopWatching?.();
  }

  sync(): Promise<void> {
    const { game, kept, background } = this.#tools;
    this.#pendingSync ??= background.enqueue(async () => {
      this.#pendingSync = undefined;
      const { id } = game.recorder.facts;
      if (!id) return;
      const copies = await kept.openGames.mergeCopiesOf(id);
      if (id === game.recorder.facts.id) background.run(() => this.#mergeStoredCopies(copies));
    });
    return this.#pendingSync;
  }

  #onEvent({ kind }: RecorderEvent): void {
    if (kind === 'start' || kind === 'move') this.notice = undefined;
    if (kind === 'start') this.#hasUnrankedOthers = false;
    // Not at its start: a retry by mistake costs nothing until it is played or helped.
    if (kind === 'move' || kind === 'practice') this.#unrankGamesWithSameMines();
    if (kind === 'move' && this.#tools.game.model.hasEnded()) void this.sync();
  }

  #mergeStoredCopies(copies: readonly MergedGame[]): void {
    const { game: live, restore } = this.#tools;
    const own = live.recorder.game;
    const ahead = copies.find(({ game }) => hasAllMovesOf(game, own));
    if (ahead?.result?.gaveUp) live.giveUp();
    else if (
      ahead &&
      (ahead.game.moves.length > own.moves.length || (ahead.ended && ahead.game.elapsed !== own.elapsed))
    ) {
      const { game, ended } = ahead;
      const paused = live.isPausedByPlayer;
      const merged = { ...game, ranked: game.ranked && own.ranked, elapsed: Math.max(game.elapsed, own.elapsed) };
      restore(ended ? game : merged);
      live.setPaused(paused);
      this.notice = ended ? 'endedElsewhere' : 'playedElsewhere';
    } else if (ahead?.ended) live.recorder.mergeCopy(ahead.game);
    else if (!live.model.hasEnded()) {
      const hasDiverged = copies.some(({ game }) => !hasAllMovesOf(game, own) && !hasAllMovesOf(own, game));
      const ranked = !hasDiverged && copies.every(({ game }) => game.ranked);
      const elapsed = Math.max(...copies.map(({ game }) => (hasAllMovesOf(own, game) ? game.elapsed : 0)));
      live.recorder.mergeCopy({ ranked, elapsed });
      if (hasDiverged && own.ranked) this.notice = 'partedWays';
      // The store is behind this window: a save failed, another window took it for a restart, or its clock has run on.
      if (!ahead || own.elapsed > ahead.game.elapsed + CLOCK_SLACK_MS)
        this.#autosave.saveGame(live.recorder.game, false);
    }
  }

  /** Playing a retry or a link shows where the mines are, so an unfinished game on the same mines becomes practice. */
  #unrankGamesWithSameMines(): void {
    const { game, kept, background } = this.#tools;
    const { kind, attempt } = game.recorder.facts.origin;
    if (this.#hasUnrankedOthers || !game.model.minesAreLaid || kind === 'dealt' || kind === 'seed') return;
    this.#hasUnrankedOthers = true;
    const shown = game.recorder.game;
    void background.enqueue(async () => {
      for (const copy of await kept.openGames.list()) {
        if (!copy.game.ranked || copy.game.id === attempt || !hasSameMines(copy.game, shown)) continue;
        await kept.openGames.save({ ...copy, game: { ...copy.game, ranked: false } }, copy.keys).isStored;
      }
      void this.sync();
    });
  }
}
