import { hasAllMovesOf } from '../../history/copies.ts';
import { type GameFigures, measureGame, type Rates, secondsOnCourse, withRates } from '../../history/figures.ts';
import { bestTimes, boardKey, isTimedWin } from '../../history/results.ts';
import { toSeconds } from '../../history/Stopwatch.ts';
import { isFlagless, type SavedGame } from '../../history/savedGame.ts';
import type { Background } from '../../session/parts/Background.ts';
import type { LiveGame } from '../../session/parts/LiveGame.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';
import { type Standing, standingOf } from '../records/bests.ts';

export interface GameResult extends GameFigures, Rates {
  /** That of the kept game. */
  readonly id?: string;
  /** The place that a win has taken among the best times, and the best of the others, in seconds. */
  readonly place?: number;
  readonly best?: number;
  /** For a ranked win: how it compares with the player's bests, imports included. */
  readonly standing?: Standing;
  /** For a loss: the seconds that the whole board would have taken at its speed. */
  readonly onCourse?: number;
  readonly flagless: boolean;
  /** Whether its clock was ever stopped. */
  readonly stopped: boolean;
}

/** A listener on the recorder. When the game on the board has ended and is stored, it works out the figures. */
export class ResultTracker {
  result: GameResult | undefined;
  readonly #kept: KeptGames;
  #hasAskedToPersist = false;

  constructor({ model, recorder }: Pick<LiveGame, 'model' | 'recorder'>, kept: KeptGames, background: Background) {
    this.#kept = kept;
    recorder.subscribe(({ kind }) => {
      if (kind !== 'start' && kind !== 'move') return;
      this.result = undefined;
      if (!model.hasEnded()) return;
      void background.enqueue(async () => {
        const { id } = recorder.facts;
        if (!id || !model.hasEnded() || this.result) return;
        const result = await this.#resultOf(id, recorder.game);
        background.run(() => {
          if (model.hasEnded() && recorder.facts.id === id) this.result = result;
        });
      });
    });
  }

  async #resultOf(id: string, game: SavedGame): Promise<GameResult> {
    const { store, archive, openGames } = this.#kept;
    // Not before a game has ended: the browser may ask the player, who by now has something to keep.
    if (!this.#hasAskedToPersist) store.raw.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
    const stored = (await openGames.mergeCopiesOf(id)).find(
      (copy) => copy.ended && hasAllMovesOf(copy.game, game),
    )?.result;
    const results = (stored?.won ? await archive.results() : []).filter(
      (result) => boardKey(result) === boardKey(game),
    );
    const table = bestTimes(results);
    const own = table.find((each) => each.id === stored?.id);
    const bestOther = table.find((each) => each !== own);
    const figures = withRates(measureGame(game));
    return {
      ...figures,
      id: stored?.id,
      place: own?.rank,
      best: bestOther && toSeconds(bestOther.time),
      standing: stored && isTimedWin(stored) ? standingOf(stored, results) : undefined,
      onCourse: figures.outcome === 'lost' ? secondsOnCourse(figures) : undefined,
      flagless: isFlagless(game),
      stopped: game.stopped ?? false,
    };
  }
}
