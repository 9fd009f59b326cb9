import { hasAllMovesOf } from '../../history/copies.ts';
import type { RecorderEvent } from '../../history/GameRecorder.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { Trace } from '../../history/trace.ts';
import type { Background } from '../../session/parts/Background.ts';
import { newId } from '../../session/parts/defaults.ts';
import type { LiveGame } from '../../session/parts/LiveGame.ts';
import { readBoard, writeBoard } from '../../storage/board.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import { packTrace, saveTrace } from '../../storage/traces.ts';

/** A shorter break is a reload, or a second window. */
const ABSENCE_MS = 60_000;

export interface SavingTools {
  readonly game: Pick<LiveGame, 'model' | 'recorder' | 'isPausedByPlayer' | 'setPaused' | 'giveUp'>;
  readonly kept: KeptGames;
  readonly background: Background;
  today(): number;
  /** Within a command, puts a game on the board. */
  restore(game: SavedGame): void;
}

/** A listener on the recorder, which saves each change of the game on the board. */
export class Autosave {
  readonly #tools: SavingTools;
  /** The keys of the game's older copies, which its next save replaces. */
  #oldKeys: readonly string[] = [];
  /** The id of the game on the board at the last event. */
  #gameId: string | undefined;
  /** The trace that is being recorded, or was last, and the key that it is stored under. */
  #traced: { id: string; part: string; trace: Trace } | undefined;

  constructor(tools: SavingTools) {
    this.#tools = tools;
  }

  /** Puts the last game on the board, as far on as any window has played it. From then on, saves every change. */
  async start(pausesAfterAbsence = false): Promise<void> {
    const { game: live, kept, background, today, restore } = this.#tools;
    const { game, paused = false } = (await readBoard(kept.store)) ?? {};
    const copies = game?.id ? await kept.openGames.mergeCopiesOf(game.id) : [];
    const furthest = game && copies.find((copy) => hasAllMovesOf(copy.game, game));
    background.run(() => {
      if (game && !furthest?.result?.gaveUp) restore(furthest?.game ?? game);
      const wasAway = furthest !== undefined && today() - furthest.date > ABSENCE_MS;
      live.setPaused(paused || (pausesAfterAbsence && wasAway));
    });
    // Only now, so that the start of the clock is not saved as a change.
    live.recorder.subscribe((event) => this.#onEvent(event));
    this.#oldKeys = furthest?.keys ?? [];
    this.#gameId = live.recorder.facts.id;
    // The window may have been closed between saving the board and saving the game.
    if (game?.id && !furthest) this.saveGame(game, live.model.hasEnded());
  }

  saveGame(game: SavedGame, ended: boolean): void {
    const { kept, background, today } = this.#tools;
    const { key, isStored } = kept.openGames.save({ game, ended, date: today() }, this.#oldKeys);
    this.#oldKeys = [key];
    void background.track(isStored);
  }

  /** Saves what the next start is to show. */
  saveBoard(): void {
    const { game, kept, background } = this.#tools;
    void background.track(writeBoard(kept.store, game.recorder.game, game.isPausedByPlayer));
  }

  /** Tries once more to save what could not be saved. */
  async close(): Promise<void> {
    const { kept, background } = this.#tools;
    await background.enqueue(() => kept.store.retry());
    await background.settled();
  }

  #onEvent(event: RecorderEvent): void {
    const { game: live } = this.#tools;
    const { game, trace, isRunning } = live.recorder;
    const hasEnded = live.model.hasEnded();
    const isFirstSave = game.id !== this.#gameId;
    if (event.kind === 'start') {
      if (event.isRestart) this.#traced = undefined;
      else if (event.abandoned?.id) this.saveGame(event.abandoned, false);
      this.#oldKeys = [];
      this.#saveTrace();
    } else if (game.id) this.saveGame(game, hasEnded);
    this.#gameId = game.id;
    if (game.id && this.#traced?.trace !== trace) this.#traced = { id: game.id, part: newId(), trace };
    if (event.kind !== 'start' && !isRunning) this.#saveTrace();

    // After an ordinary move the board need not be written, since `start` finds the game's latest copy by its id.
    const isMoveOfSavedGame = event.kind === 'move' && game.id && !hasEnded;
    if (!isMoveOfSavedGame || isFirstSave) this.saveBoard();
  }

  /** When the clock stops, and not at each move: a trace is long, and only the replay needs it. */
  #saveTrace(): void {
    if (!this.#traced) return;
    const { kept, background } = this.#tools;
    const { id, part, trace } = this.#traced;
    if (trace.points.length + trace.wasted.length > 0)
      void background.enqueue(() => saveTrace(kept.store, id, part, packTrace(trace)));
  }
}
