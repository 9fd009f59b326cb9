import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import { playGame, playMove, type SavedGame } from './savedGame.ts';

/** Steps through a saved game on a model of its own, which any view can show. The game in progress is not affected. */
export class Replay {
  readonly game: SavedGame;
  readonly #model = new MinesweeperModel();
  #played = 0;

  constructor(game: SavedGame) {
    this.game = game;
    playGame(this.#model, game, 0);
  }

  get model(): ReadonlyModel {
    return this.#model;
  }

  /** How many moves have been made. */
  get played(): number {
    return this.#played;
  }

  /** The model cannot undo, so going back means starting again. */
  seek(played: number): void {
    const target = Math.max(0, Math.min(played, this.game.moves.length));
    if (target < this.#played) playGame(this.#model, this.game, target);
    else for (const move of this.game.moves.slice(this.#played, target)) playMove(this.#model, move);
    this.#played = target;
  }

  /** How many moves had been made by this time on its clock. */
  playedAt(time: number): number {
    return this.game.moves.findLastIndex((move) => move.time <= time) + 1;
  }
}
