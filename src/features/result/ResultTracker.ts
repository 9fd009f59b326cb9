import { hasAllMovesOf } from '../../history/copies.ts';
import { type GameFigures, measureGame, type Rates, withRates } from '../../history/figures.ts';
import { bestTimes, boardKey } from '../../history/results.ts';
import { toSeconds } from '../../history/Stopwatch.ts';
import type { SavedGame } from '../../history/savedGame.ts';
import type { Background } from '../../session/parts/Background.ts';
import type { LiveGame } from '../../session/parts/LiveGame.ts';
import type { KeptGames } from '../../storage/KeptGames.ts';

/** `place` is the one that a win has taken among the best times, and `best` is the best of the others, in seconds. */
export type GameResult = GameFigures & Rates & { readonly place?: number; readonly best?: number };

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
    const results = stored?.won ? await archive.results() : [];
    const table = bestTimes(results.filter((result) => boardKey(result) === boardKey(game)));
    const own = table.find((each) => each.id === stored?.id);
    const bestOther = table.find((each) => each !== own);
    return { ...withRates(measureGame(game)), place: own?.rank, best: bestOther && toSeconds(bestOther.time) };
  }
}
