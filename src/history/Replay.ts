import { MinesweeperModel } from '../model/MinesweeperModel.ts';
import type { ReadonlyModel } from '../model/ReadonlyModel.ts';
import { playGame, playMove, type SavedGame } from './savedGame.ts';

/** A saved game on a second model, which any view can show. The game in progress never hears of it. */
export class Replay {
  readonly game: SavedGame;
  readonly #model = new MinesweeperModel();
  #position = 0;

  constructor(game: SavedGame) {
    this.game = game;
    playGame(this.#model, game, 0);
  }

  get model(): ReadonlyModel {
    return this.#model;
  }

  /** How many moves have been made. */
  get position(): number {
    return this.#position;
  }

  /** The model cannot undo, so going back means starting again. */
  seek(position: number): void {
    const target = Math.max(0, Math.min(position, this.game.moves.length));
    if (target < this.#position) playGame(this.#model, this.game, target);
    else for (const move of this.game.moves.slice(this.#position, target)) playMove(this.#model, move);
    this.#position = target;
  }

  /** The position that the game had reached at this time on its clock. */
  positionAt(time: number): number {
    return this.game.moves.findLastIndex((move) => move.time <= time) + 1;
  }
}
